import queue
n, m, x, y = map(int, input().split())
mp = [[-1 for j in range(m)] for i in range(n)]
q = queue.deque()
q.append([x - 1, y - 1, 0])
while q:
    r, c, t = q.popleft()
    mp[r][c] = t
    for i, j in [[2, 1], [1, 2], [-2, 1], [-1, 2], [2, -1], [1, -2], [-2, -1], [-1, -2]]:
        if 0 <= r + i < n and 0 <= c + j < m and mp[r + i][c + j] < 0:
            q.append([r + i, c + j, t + 1])
for line in mp:
    print(*line)
