from qipan import Board
import suanfa


def main():
    n = int(input("请输入棋盘的阶数(6或8)："))
    x, y = map(int, input("请输入起点(从1开始，空格隔开)：").split())
    b = Board(n)
    if suanfa.warnsdorff(b, x - 1, y - 1):
        b.show()
    else:
        print("没有找到")


if __name__ == "__main__":
    main()
