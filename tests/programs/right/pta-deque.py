from collections import deque

DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [2, 1, -1, -2, -2, -1, 1, 2]
queue = deque()
for _ in range(int(input())):
    x1, y1, x2, y2 = map(int, input().split())
    step = [[-1] * 9 for _ in range(10)]
    step[x1][y1] = 0
    queue.clear()
    queue.append((x1, y1))
    while queue:
        x, y = queue.popleft()
        if x == x2 and y == y2:
            break
        for i in range(8):
            a, b = x + DX[i], y + DY[i]
            if a >= 0 and a < 10 and b >= 0 and b < 9 and step[a][b] == -1:
                step[a][b] = step[x][y] + 1
                queue.append((a, b))
    print(step[x2][y2])
