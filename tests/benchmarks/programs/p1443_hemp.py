n, m, sx, sy = map(int, input().split())
step = {(sx, sy): 0}
cur = [(sx, sy)]
level = 1
while cur:
    nxt = []
    k = 0
    while k < len(cur):
        x, y = cur[k]
        for dx in (-2, -1, 1, 2):
            for dy in (3 - abs(dx), abs(dx) - 3):
                p = (x + dx, y + dy)
                if 0 < p[0] <= n and 0 < p[1] <= m and p not in step:
                    step[p] = level
                    nxt.append(p)
        k += 1
        level += 1
    cur = nxt
for i in range(1, n + 1):
    print(' '.join(str(step.get((i, j), -1)) for j in range(1, m + 1)))
