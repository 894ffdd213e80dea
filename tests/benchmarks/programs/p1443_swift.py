from collections import deque

n, m, x, y = map(int, input().split())
dis = [[-1] * m] * n
fangxiang = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
x -= 1
y -= 1
dis[x][y] = 0
q = deque()
q.append((x, y))
while q:
    a, b = q.popleft()
    for da, db in fangxiang:
        c = a + da
        d = b + db
        if 0 <= c < n and 0 <= d < m and dis[c][d] == -1:
            dis[c][d] = dis[a][b] + 1
            q.append((c, d))
for row in dis:
    print("".join("%-5d" % v for v in row))
