from collections import deque

n, m, x, y = map(int, input().split())
res = [[-1] * m] * n
fx = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
x -= 1
y -= 1
res[x][y] = 0
dq = deque()
dq.append((x, y))
while dq:
    a, b = dq.popleft()
    for i, j in fx:
        c = a + i
        d = b + j
        if 0 <= c < n and 0 <= d < m and res[c][d] == -1:
            res[c][d] = res[a][b] + 1
            dq.append((c, d))
for hang in res:
    print("".join("%-5d" % v for v in hang))
