"""A right solution, as a student would write it. The tests put mistakes into these."""

from collections import deque

ROWS, COLS = 10, 9
STEPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
depth = {}
for _ in range(int(input())):
    x1, y1, x2, y2 = map(int, input().split())
    depth.clear()
    depth[x1, y1] = 0
    queue = deque([(x1, y1)])
    while queue:
        x, y = queue.popleft()
        for dx, dy in STEPS:
            a, b = x + dx, y + dy
            if 0 <= a < ROWS and 0 <= b < COLS and (a, b) not in depth:
                depth[a, b] = depth[x, y] + 1
                queue.append((a, b))
    print(depth.get((x2, y2), 0))
