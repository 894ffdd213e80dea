#include <stdio.h>
#define MAXN 402
#define MAXQ 10000

int map[MAXN][MAXN];
int que[MAXQ][2];   //队列
int next[8][2] = {{-2,-1},{-2,1},{-1,-2},{-1,2},{1,-2},{1,2},{2,-1},{2,1}};

int main()
{
    int n, m, x, y, i, j, k;
    int head = 0, tail = 0;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++)
            map[i][j] = -1;
    map[x][y] = 0;
    que[tail][0] = x;
    que[tail][1] = y;
    tail++;
    while (head < tail)
    {
        x = que[head][0];
        y = que[head][1];
        for (k = 0; k < 8; k++)
        {
            int tx = x + next[k][0];
            int ty = y + next[k][1];
            if (tx < 1 || tx > n || ty < 1 || ty > m)
                continue;
            if (map[tx][ty] == -1)
            {
                map[tx][ty] = map[x][y] + 1;
                que[tail][0] = tx;
                que[tail][1] = ty;
                tail++;
            }
        }
        head++;
    }
    for (i = 1; i <= n; i++)
    {
        for (j = 1; j <= m; j++)
            printf("%-5d", map[i][j]);
        printf("\n");
    }
    return 0;
}
