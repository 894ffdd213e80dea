from math import comb

n, m, x, y = map(int, input().split())
# 容斥：减掉第一次碰到每个控制点的走法
pts = sorted((i, j) for i in range(n + 1) for j in range(m + 1)
             if (i - x) ** 2 + (j - y) ** 2 in (0, 5))
C = lambda a, b: comb(a + b, a) if a >= 0 and b >= 0 else 0
first = {}
for i, j in pts:
    first[i, j] = C(i, j) - sum(v * C(i - a, j - b) for (a, b), v in first.items())
print(C(n, m) - sum(v * C(n - a, m - b) for (a, b), v in first.items()))
