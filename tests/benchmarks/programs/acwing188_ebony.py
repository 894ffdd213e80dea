w, h = map(int, input().split())
g = [list(input().strip()) for _ in range(h)]
for i in range(h):
    for j in range(w):
        if g[i][j] == 'K':
            sx, sy = i, j
        if g[i][j] == 'H':
            ex, ey = i, j
d = [[-1] * w for _ in range(h)]
d[sx][sy] = 0
lst = [(sx, sy)]
head = 0
while head < len(lst):
    x, y = lst[head]
    for a, b in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
        u, v = x + a, y + b
        if 0 <= u < h and 0 <= v < w and g[u][v] != '*' and d[u][v] == -1:
            d[u][v] = d[x][y] + 1
            lst.append((u, v))
head += 1
print(d[ex][ey])
