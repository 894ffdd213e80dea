from qipan import QiPan


def search(pan, x, y):
    pan.ge[x, y] = len(pan.ge) + 1
    if len(pan.ge) == pan.n * pan.n:
        return True
    steps = list(pan.next_steps(x, y))
    steps.sort(key=lambda p: len(list(pan.next_steps(p[0], p[1]))))
    for nx, ny in steps:
        if search(pan, nx, ny):
            return True
    del pan.ge[x, y]
    return False


def main():
    x, y = input("马的位置（行,列 都是1~8）：").split(",")
    pan = QiPan(8)
    if search(pan, int(x), int(y)):
        print("遍历顺序：")
        pan.show()
    else:
        print("无解")


main()
