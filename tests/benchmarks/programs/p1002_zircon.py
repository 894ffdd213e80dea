bx, by, mx, my = map(int, input().split())
kong = []
for i in [1, -1]:
    for j in [2, -2]:
        kong.append((mx + i, my + j))
        kong.append((mx + j, my + i))


def zou(x, y):
    if x < 0 or y < 0 or (x, y) in kong:
        return 0
    if x == 0 and y == 0:
        return 1
    return zou(x - 1, y) + zou(x, y - 1)


print(zou(bx, by))
