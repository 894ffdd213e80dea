x1, y1, x2, y2 = map(int, input().split())


def juli(a, b, c, d):
    return (a - c) ^ 2 + (b - d) ^ 2


flag = 0
for x in range(x1 - 2, x1 + 3):
    for y in range(y1 - 2, y1 + 3):
        if juli(x, y, x1, y1) == 5 and juli(x, y, x2, y2) == 5:
            flag = 1
if flag == 1:
    print("Yes")
else:
    print("No")
