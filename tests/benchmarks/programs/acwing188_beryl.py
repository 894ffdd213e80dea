c, r = map(int, input().split())
# 整张图压成一个大整数，每行后面补两位
s = "".join(input().strip() + "**" for _ in range(r))
w = c + 2
free = int("".join("0" if ch == "*" else "1" for ch in reversed(s)), 2)
cur = 1 << s.find("K")
goal = 1 << s.find("H")
t = 0
while cur and not cur & goal:
    free &= ~cur
    new = 0
    for k in (w - 2, w + 2, 2 * w - 1, 2 * w + 1):
        new |= cur << k | cur >> k
    cur = new & free
    t += 1
print(t if cur else -1)
