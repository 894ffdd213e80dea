s = input().split()
bx, by, mx, my = int(s[0]), int(s[1]), int(s[2]), int(s[3])

def danger(x, y):
    a = abs(x - mx)
    b = abs(y - my)
    return (a == 0 and b == 0) or (a == 1 and b == 2) or (a == 2 and b == 1)

road = []
for i in range(bx + 1):
    road.append([0] * (by + 1))
    for j in range(by + 1):
        if danger(i, j):
            continue
        if i == 0 or j == 0:
            road[i][j] = 1
        else:
            road[i][j] = road[i - 1][j] + road[i][j - 1]
print(road[bx][by])
