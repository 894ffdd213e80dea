def dfs(p, num):
    if num == n * m:
        ans += 1
        return
    for q in lin[p]:
        if free[q]:
            free[q] = False
            dfs(q, num + 1)
            free[q] = True


for _ in range(int(input())):
    n, m, x, y = map(int, input().split())
    # 先把每个点能跳到的点存下来
    lin = []
    for i in range(n):
        for j in range(m):
            t = []
            for a, b in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
                if 0 <= i + a < n and 0 <= j + b < m:
                    t.append((i + a) * m + j + b)
            lin.append(t)
    free = [True] * (n * m)
    free[x * m + y] = False
    ans = 0
    dfs(x * m + y, 1)
    print(ans)
