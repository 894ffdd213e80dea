D = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]

def dfs(x, y, dep):
    global ans
    if dep == n * m + 1:
        ans += 1
        return
    for d in D:
        s, t = x + d[0], y + d[1]
        if 0 <= s < n and 0 <= t < m and board[s][t]:
            board[s][t] = False
            dfs(s, t, dep + 1)
            board[s][t] = True

t = int(input())
while t > 0:
    t -= 1
    n, m, x, y = map(int, input().split())
    board = [[True] * n for i in range(m)]
    board[x][y] = False
    ans = 0
    dfs(x, y, 1)
    print(ans)
