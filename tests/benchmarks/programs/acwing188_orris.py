import collections
w, h = map(int, input().split())
farm = [list(input().strip()) for _ in range(h)]
q = collections.deque((i, row.index('K'), 0) for i, row in enumerate(farm) if 'K' in row)
dx = [1, 2, 2, 1, -1, -2, -2, -1]
dy = [2, 1, -1, -2, -2, -1, 1, 2]
while q:
    x, y, t = q.popleft()
    for k in range(8):
        nx, ny = x + dx[k], y + dy[k]
        if nx >= h or ny >= w:
            continue
        if farm[nx][ny] == 'H':
            print(t + 1)
            exit()
        if farm[nx][ny] == '.':
            farm[nx][ny] = '*'
            q.append((nx, ny, t + 1))
