import sys
from collections import deque

DX = [-2, -1, 1, 2, 2, 1, -1, -2]
DY = [1, 2, 2, 1, -1, -2, -2, -1]


def bfs(sx, sy, tx, ty):
    vis = [[0] * 8 for _ in range(8)]
    vis[sx][sy] = 1
    q = deque([(sx, sy, 0)])
    while q:
        x, y, s = q.popleft()
        if x == tx and y == ty:
            return s
        for k in range(8):
            nx, ny = x + DX[k], y + DY[k]
            if 0 <= nx < 8 and 0 <= ny < 8 and not vis[nx][ny]:
                vis[nx][ny] = 1
                q.append((nx, ny, s + 1))


for line in sys.stdin:
    if not line.strip():
        continue
    a, b = line.split()
    sx = ord(a[0]) - 97
    sy = int(a[1]) - 1
    tx = ord(b[0]) - 97
    ty = int(b[1])
    print(f"To get from {a} to {b} takes {bfs(sx, sy, tx, ty)} knight moves.")
