from collections import deque

STEP = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


def horse(sx, sy, ex, ey, seen=set()):
    seen.add((sx, sy))
    q = deque([(sx, sy, 0)])
    while q:
        x, y, n = q.popleft()
        if x == ex and y == ey:
            return n
        for i, j in STEP:
            if 0 <= x + i < 10 and 0 <= y + j < 9 and (x + i, y + j) not in seen:
                seen.add((x + i, y + j))
                q.append((x + i, y + j, n + 1))
    return -1


def main():
    t = int(input("请输入组数:"))
    for _ in range(t):
        data = [int(v) for v in input().split()]
        print(horse(data[0], data[1], data[2], data[3]))


main()
