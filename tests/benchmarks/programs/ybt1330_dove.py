import collections
ri = [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]
tian = [(2,2),(2,-2),(-2,2),(-2,-2)]
board = range(1, 100)
ans = [[-1 for j in range(105)] for i in range(105)]
ans[1][1] = 0
dq = collections.deque([[1, 1]])
while len(dq) != 0:
    x, y = dq.popleft()
    for mv in ri + tian:
        x2 = x + mv[0]
        y2 = y + mv[1]
        if x2 in board and y2 in board:
            if ans[x2][y2] == -1:
                ans[x2][y2] = ans[x][y] + 1
                dq.append([x2, y2])
for i in range(2):
    a, b = map(int, input().split())
    print(ans[a][b])
