dx = [-2, -1, 1, 2, 2, 1, -1, -2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]
board = [[0] * 8 for i in range(8)]


def can_go(x, y):
    if x <= -1 or x >= 8 or y < -1 or y >= 8:
        return False
    return board[x][y] == 0


def count(x, y):
    c = 0
    for i in range(8):
        if can_go(x + dx[i], y + dy[i]):
            c += 1
    return c


def horse(x, y, n):
    board[x][y] = n
    if n == 64:
        return True
    lst = []
    for i in range(8):
        if can_go(x + dx[i], y + dy[i]):
            lst.append([count(x + dx[i], y + dy[i]), i])
    lst.sort()
    for c, i in lst:
        if horse(x + dx[i], y + dy[i], n + 1):
            return True
    board[x][y] = 0
    return False


s = input("请输入马的初始位置（1~8，空格分开）：").split()
if horse(int(s[0]) - 1, int(s[1]) - 1, 1):
    print("马踏棋盘的结果：")
    for i in range(8):
        print(" ".join(str(v).rjust(2) for v in board[i]))
else:
    print("没有结果")
