import sys
from collections import Counter, defaultdict

n, m, x1, y1, x2, y2 = map(int, sys.stdin.read().split())
lie = defaultdict(Counter)
lie[x2][y2] = 1
x = x2
while x > x1:  # 从终点往回推
    for y, v in lie.pop(x, {}).items():
        for back in 1, 2:
            for yy in y + 3 - back, y - 3 + back:
                if 0 < yy <= m:
                    lie[x - back][yy] += v
    x -= 1
print(lie[x1][y1])
