#include <stdio.h>
int B[12][12];
int dr[8] = {2, 1, -1, -2, -2, -1, 1, 2}, dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int out(int r, int c)
{
    int k, n = 0;
    for (k = 0; k < 8; k++) n += B[r + dr[k]][c + dc[k]] == 0;
    return n;
}
int go(int r, int c, int s)
{
    int n, k;
    B[r][c] = s;
    for (n = 0; n < 8 && s < 64; n++)
        for (k = 0; k < 8; k++)
            if (B[r + dr[k]][c + dc[k]] == 0 && out(r + dr[k], c + dc[k]) == n && go(r + dr[k], c + dc[k], s + 1)) return 1;
    if (s < 64) B[r][c] = 0;
    return s == 64;
}
int main()
{
    int r, c;
    for (r = 0; r < 12; r++)
        for (c = 0; c < 12; c++) B[r][c] = -(r < 2 || r > 9 || c < 2 || c > 9);
    do {
        printf("请输入起点的行和列(2-9)：");
        if (scanf("%d %d", &r, &c) != 2) return 0;
    } while (r < 2 || r > 9 || c < 2 || c > 9);
    go(r, c, 1);
    for (r = 2; r < 10; r++) {
        for (c = 2; c < 10; c++) printf("%02d ", B[r][c]);
        printf("\n");
    }
    return 0;
}
