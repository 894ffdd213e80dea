n,m=map(int,input().split())
a=[[0 for j in range(m+3)] for i in range(n+1)]
a[0][0]=1
for j in range(m):
    for i in range(n):
        if a[i][j]==0:
            continue
        for (u,v) in [(2,1),(1,2),(-1,2),(-2,1)]:
            if i+u>=0 and i+u<=n:
                a[i+u][j+v]=a[i+u][j+v]+a[i][j]
print(a[n][m])
