#include <stdio.h>
int A[8][8];
int P[8] = {-1, -2, -2, -1, 1, 2, 2, 1};
int Q[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int lu(int h, int l)
{
    int k, s = 0;
    for (k = 0; k < 8; k++)
        if (h + P[k] >= 0 && h + P[k] < 8 && l + Q[k] >= 0 && l + Q[k] < 8 && A[h + P[k]][l + Q[k]] == 0)
            s++;
    return s;
}
int ma(int h, int l, int n)
{
    int c, k, u, v;
    A[h][l] = n;
    if (n >= 64) return 1;
    for (c = 0; c < 8; c++)
        for (k = 0; k < 8; k++) {
            u = h + P[k];
            v = l + Q[k];
            if (u < 0 || u > 7 || v < 0 || v > 7 || A[u][v]) continue;
            if (lu(u, v) == c && ma(u, v, n + 1)) return 1;
        }
    A[h][l] = 0;
    return 0;
}
int main()
{
    int hang, lie, i, j;
    printf("\t\t马踏棋盘演示程序\n");
    printf("行号(1-8)=");
    scanf("%d", &hang);
    printf("列号(1-8)=");
    scanf("%d", &lie);
    ma(hang - 1, lie, 1);
    printf("从第%d行第%d列出发的走法:\n", hang, lie);
    for (i = 0; i < 8; i++) {
        for (j = 0; j < 8; j++)
            printf("[%2d]", A[i][j]);
        printf("\n");
    }
    return 0;
}
