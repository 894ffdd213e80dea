n, m, x, y = map(int, input().split())
STEPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
guarded = set()
guarded.add((x, y))
for dx, dy in STEPS:
    guarded.add((x + dx, y + dy))
ways = [[0] * 21 for _ in range(21)]
ways[0][0] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if (i, j) in guarded:
            continue
        if i > 0:
            ways[i][j] += ways[i - 1][j]
        if j > 0:
            ways[i][j] += ways[i][j - 1]
print(ways[n][m])
