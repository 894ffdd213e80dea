s = input().split()
n = int(s[0])
m = int(s[1])
dx = [2, 1, -1, -2]
dy = [1, 2, 2, 1]

# where the horse can be now, and in how many ways
now = {(0, 0): 1}
ans = 0
while len(now) > 0:
    new = {}
    for (x, y) in now:
        for i in range(4):
            a = x + dx[i]
            b = y + dy[i]
            if a < 0 or a > n or b > m:
                continue
            if (a, b) in new:
                new[(a, b)] += 1
            else:
                new[(a, b)] = now[(x, y)]
    if (n, m) in new:
        ans = new[(n, m)]
    now = new
print(ans)
