from collections import deque


def tiaoma(qi, zhong):
    pre = {qi: None}
    dq = deque([qi])
    while dq:
        p = dq.popleft()
        for i, j in [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]:
            t = (p[0] + i, p[1] + j)
            if 0 <= t[0] <= 9 and 0 <= t[1] <= 8 and t not in pre:
                pre[t] = p
                dq.append(t)
    # 从终点倒着数回去
    n = 0
    cur = zhong
    while cur != qi:
        cur = pre[zhong]
        n += 1
    return n


for _ in range(int(input())):
    a, b, c, d = map(int, input().split())
    print(tiaoma((a, b), (c, d)))
