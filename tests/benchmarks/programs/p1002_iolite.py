from collections import Counter
n, m, x, y = map(int, input().split())
ok = lambda p: p[0] <= n and p[1] <= m and (p[0] - x) ** 2 + (p[1] - y) ** 2 not in (0, 5)
wave = Counter(filter(ok, [(0, 0)]))
for _ in range(n + m):
    old, wave = wave, Counter()
    for (i, j), k in old.items():
        for p in filter(ok, ((i + 1, j), (i, j + 1))):
            wave[p] += k
print(wave[n, m])
