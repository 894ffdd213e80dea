#include <stdio.h>
#include <string.h>
int n, m, x, y;
int book[402][402];
int qx[160010], qy[160010], qs[160010];
int nxt[8][2] = {{-2,-1},{-2,1},{-1,-2},{-1,2},{1,-2},{1,2},{2,-1},{2,1}};

/* 求马到(p,q)的步数 */
int bushu(int p, int q)
{
    int head = 0, tail = 1, k, tx, ty;
    memset(book, 0, sizeof(book));
    qx[0] = x; qy[0] = y; qs[0] = 0;
    book[x][y] = 1;
    while (head < tail) {
        if (qx[head] == p && qy[head] == q)
            return qs[head];
        for (k = 0; k < 8; k++) {
            tx = qx[head] + nxt[k][0];
            ty = qy[head] + nxt[k][1];
            if (tx < 1 || tx > n || ty < 1 || ty > m || book[tx][ty])
                continue;
            book[tx][ty] = 1;
            qx[tail] = tx;
            qy[tail] = ty;
            qs[tail] = qs[head] + 1;
            tail++;
        }
        head++;
    }
    return -1;
}

int main()
{
    int i, j;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= m; j++)
            printf("%-5d", bushu(i, j));
        printf("\n");
    }
    return 0;
}
