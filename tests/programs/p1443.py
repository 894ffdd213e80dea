n, m, x, y = map(int, input().split())
STEPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
depth = {(x, y): 0}
queue = [(x, y)]
for x, y in queue:
    for dx, dy in STEPS:
        a, b = x + dx, y + dy
        if 1 <= a <= n and 1 <= b <= m and (a, b) not in depth:
            depth[a, b] = depth[x, y] + 1
            queue.append((a, b))
for row in range(1, n + 1):
    print("".join(f"{depth.get((row, col), -1):<5}" for col in range(1, m + 1)))
