from collections import deque

n, m, x, y = map(int, input().split())
ans = [[-1] * m for _ in range(n)]
fangxiang = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
zouguo = [(x - 1, y - 1)]
q = deque()
q.append((x - 1, y - 1, 0))
while q:
    a, b, s = q.popleft()
    ans[a][b] = s
    for d in fangxiang:
        na = a + d[0]
        nb = b + d[1]
        if 0 <= na < n and 0 <= nb < m:
            if (na, nb) not in zouguo:
                zouguo.append((na, nb))
                q.append((na, nb, s + 1))
for hang in ans:
    for v in hang:
        print("%-5d" % v, end="")
    print()
