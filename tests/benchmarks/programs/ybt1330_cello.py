d = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1],
     [2, 2], [2, -2], [-2, 2], [-2, -2]]

def solve(x, y):
    ceng = [(x, y)]
    step = 0
    while (1, 1) not in ceng:
        xia = []
        for p in ceng:
            for i in range(12):
                nx = p[0] + d[i][0]
                ny = p[1] + d[i][1]
                if 1 <= nx <= 100 and 1 <= ny <= 100:
                    xia.append((nx, ny))
        ceng = xia
        step += 1
    return step

for t in range(2):
    a, b = input().split()
    print(solve(int(a), int(b)))
