c, r = map(int, input().split())
grid = []
for i in range(r):
    grid.append(list(input().strip()))
now = []
for i in range(r):
    for j in range(c):
        if grid[i][j] == 'K':
            now.append((i, j))
            grid[i][j] = '*'
dx = [1, 1, -1, -1, 2, 2, -2, -2]
dy = [2, -2, 2, -2, 1, -1, 1, -1]
step = 0
found = False
while now and not found:
    nxt = []  # 下一层
    for x, y in now:
        for k in range(8):
            a, b = x + dx[k], y + dy[k]
            if a < 0 or a >= r or b < 0 or b >= c:
                continue
            if grid[a][b] == 'H':
                found = True
            if grid[a][b] == '.':
                grid[a][b] = '*'
                nxt.append((a, b))
        step += 1
    now = nxt
print(step)
