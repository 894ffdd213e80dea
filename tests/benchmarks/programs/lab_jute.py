import time

hang = 3
lie = 4
a = [[0 for j in range(lie)] for i in range(hang)]
jie = []

def dfs(x, y, k):
    a[x][y] = k
    if k == hang * lie:
        jie.append([r[:] for r in a])
    for i in (-2, -1, 1, 2):
        for j in (-2, -1, 1, 2):
            if abs(i) != abs(j) and 0 <= x + i < hang and 0 <= y + j < lie:
                if a[x + i][y + j] == 0:
                    dfs(x + i, y + j, k + 1)
    a[x][y] = 0

t0 = time.time()
dfs(0, 0, 1)
print("从左上角出发共有", len(jie), "种走法")
for b in jie:
    print("-" * 16)
    for r in b:
        for v in r:
            print("%3d" % v, end=" ")
        print()
print("耗时：%.2f秒" % (time.time() - t0))
