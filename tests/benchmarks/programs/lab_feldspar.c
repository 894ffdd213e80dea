#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int n, chess[20][20];
const int X[] = {1, 2, 2, 1, -1, -2, -2, -1}, Y[] = {2, 1, -1, -2, -2, -1, 1, 2};
typedef struct { int x, y, w; } Next;

int in(int x, int y) { return x >= 0 && y >= 0 && x < n && y < n && !chess[x][y]; }
int cmp(const void *a, const void *b) { return ((Next *)a)->w - ((Next *)b)->w; }

int travel(int x, int y, int tag)
{
    Next t[8];
    int c = 0;
    chess[x][y] = tag;
    if (tag == n * n) return 1;
    for (int i = 0; i < 8; i++) {
        int p = x + X[i], q = y + Y[i];
        if (!in(p, q)) continue;
        t[c].x = p;
        t[c].y = q;
        t[c].w = 0;
        for (int j = 0; j < 8; j++) t[c].w += 1000 * in(p + X[j], q + Y[j]);
        //一样多就先走离中心远的
        t[c].w -= (2 * p - n + 1) * (2 * p - n + 1) + (2 * q - n + 1) * (2 * q - n + 1);
        c++;
    }
    qsort(t, c, sizeof(Next), cmp);
    for (int i = 0; i < c; i++)
        if (travel(t[i].x, t[i].y, tag + 1)) return 1;
    chess[x][y] = 0;
    return 0;
}

int main()
{
    int x, y;
    printf("棋盘的阶数n(不超过20): ");
    scanf("%d", &n);
    printf("起点(从0开始): ");
    scanf("%d%d", &x, &y);
    clock_t t0 = clock();
    if ((n % 2 == 1 && (x + y) % 2 == 1) || !travel(x, y, 1))
        printf("马踏棋盘失败\n");
    else
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) printf("%d\t", chess[i][j]);
            printf("\n");
        }
    printf("用时%.3f秒\n", (double)(clock() - t0) / CLOCKS_PER_SEC);
    return 0;
}
