n, m, hx, hy = [int(t) for t in input().split()]
ma = {(hx, hy)}
for a in (-2, -1, 1, 2):
    for b in (-2, -1, 1, 2):
        if abs(a) != abs(b):
            ma.add((hx + a, hy + b))
jilu = {}


def count(i, j):
    if i > n or j > m or (i, j) in ma:
        return 0
    if i == n and j == m:
        return 1
    res = count(i + 1, j) + count(i, j + 1)
    jilu[(i, j)] = res
    return res


print(count(0, 0))
