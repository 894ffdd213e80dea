import config
from myqueue import Queue

n, m, x, y = map(int, input().split())
table = [[-1] * m for _ in range(n)]
table[x - 1][y - 1] = 0
q = Queue()
q.enqueue((x - 1, y - 1))
while q:
    x, y = q.dequeue()
    for a, b in zip(config.DX, config.DY):
        if 0 <= x + a < n and 0 <= y + b < m and table[x + a][y + b] < 0:
            table[x + a][y + b] = table[x][y] + 1
            q.enqueue((x + a, y + b))
for row in table:
    print(*row)
