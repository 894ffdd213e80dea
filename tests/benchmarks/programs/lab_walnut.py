import time

n = 6
dx = [-2, -1, 1, 2, 2, 1, -1, -2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]
qipan = [[0] * n for i in range(n)]


def hefa(x, y):
    return 0 <= x < n and 0 <= y < n and qipan[x][y] == 0


def chukou(x, y):
    return sum(1 for i in range(8) if hefa(x + dx[i], y + dy[i]))


def tiao(x, y, bu):
    if bu == n * n:
        return True
    qipan[x][y] = bu
    houxuan = []
    for i in range(8):
        if hefa(x + dx[i], y + dy[i]):
            houxuan.append([chukou(x + dx[i], y + dy[i]), i])
    houxuan.sort()
    for c, i in houxuan:
        if tiao(x + dx[i], y + dy[i], bu + 1):
            return True
    qipan[x][y] = 0
    return False


a, b = input("6x6棋盘，输入起点的行 列（0-5）：").split()
t = time.time()
if tiao(int(a), int(b), 1):
    for i in range(n):
        for j in range(n):
            print(qipan[i][j], end="\t")
        print()
else:
    print("走不通")
print("耗时", round(time.time() - t, 2), "s")
