import sys

data = list(map(int, sys.stdin.read().split()))
n, m, x1, y1, x2, y2 = data


# 从起点到(x,y)的方案数
def ways(x, y):
    if x < x1 or y < 1 or y > m:
        return 0
    if x == x1:
        return 1 if y == y1 else 0
    s = ways(x - 1, y - 2) + ways(x - 1, y + 2)
    s += ways(x - 2, y - 1) + ways(x - 2, y + 1)
    return s


print(ways(x2, y2))
