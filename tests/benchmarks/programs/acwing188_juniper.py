import collections

C, R = map(int, input().split())
grid = []
for i in range(R):
    grid.append(list(input().strip()))
    if 'K' in grid[i]:
        start = (i, grid[i].index('K'), 0)

moves = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
queue = collections.deque([start])
answer = -1
while queue and answer == -1:
    r, c, step = queue.popleft()
    for dr, dc in moves:
        nr = r + dr
        nc = c + dc
        if nr < 0 or nr >= R or nc < 0 or nc >= C:
            continue
        if grid[nr][nc] == 'H':
            answer = step + 1
            break
        if grid[nr][nc] == '.':
            grid[nr][nc] == '#'
            queue.append((nr, nc, step + 1))
print(answer)
