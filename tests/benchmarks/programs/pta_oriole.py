def bfs(x, y):
    # 算出起点到每个点的步数
    d = {(x, y): 0}
    lst = [(x, y)]
    while len(lst) > 0:
        p = lst.pop()
        for i in (-2, -1, 1, 2):
            for j in (-2, -1, 1, 2):
                if abs(i) == abs(j):
                    continue
                t = (p[0] + i, p[1] + j)
                if 0 <= t[0] <= 9 and 0 <= t[1] <= 8 and t not in d:
                    d[t] = d[p] + 1
                    lst.append(t)
    return d


save = {}
T = int(input())
for _ in range(T):
    x1, y1, x2, y2 = map(int, input().split())
    if (x1, y1) not in save:
        save[(x1, y1)] = bfs(x1, y1)
    print(save[(x1, y1)][(x2, y2)])
