n, m = map(int, input().split())
f = [[0] * (m + 1) for i in range(n + 1)]
f[0][0] = 1
dx = [2, 1, -1, -2]
dy = [1, 2, 2, 1]
# 一列一列往右推
for j in range(m + 1):
    for i in range(n + 1):
        k = 0
        while k < 4:
            x = i + dx[k]
            y = j + dy[k]
            if x < 0 or x > n or y > m:
                continue
            f[x][y] += f[i][j]
            k += 1
print(f[n][m])
