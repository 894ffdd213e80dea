import queue

c, r = map(int, input().split())
farm = []
for i in range(r):
    farm.append(input().strip())
    if 'K' in farm[i]:
        start = (i, farm[i].index('K'), 0)

dx = [1, 1, 2, 2, -1, -1, -2, -2]
dy = [2, -2, 1, -1, 2, -2, 1, -1]


def bfs():
    q = queue.Queue()
    q.put(start)
    while not q.empty():
        x, y, t = q.get()
        for k in range(8):
            i = x + dx[k]
            j = y + dy[k]
            if i < 0 or i >= r or j < 0 or j >= c:
                continue
            if farm[i][j] == 'H':  # 吃到草了
                return t + 1
            if farm[i][j] != '*':
                q.put((i, j, t + 1))
    return -1


print(bfs())
