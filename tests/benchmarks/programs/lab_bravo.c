#include <stdio.h>
int a[9][9];
int p[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, q[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int in(int x, int y) { return x >= 1 && x <= 8 && y >= 1 && y <= 8 && a[x][y] == 0; }
int main()
{
    int x, y, n, i, j;
    printf("输入起点(如 3,4)：");
    scanf("%d,%d", &x, &y);
    a[x][y] = 1;
    for (n = 2; n <= 64; n++) {
        int min = 9, best = -1;
        for (i = 0; i < 8; i++) {
            int c = 0;
            if (!in(x + p[i], y + q[i])) continue;
            for (j = 0; j < 8; j++) c += in(x + p[i] + p[j], y + q[i] + q[j]);
            if (c < min) { min = c; best = i; }
        }
        if (best == -1) break;
        x += p[best]; y += q[best];
        a[x][y] = n;
    }
    for (i = 1; i <= 8; i++) {
        for (j = 1; j <= 8; j++) printf("%d\t", a[i][j]);
        printf("\n");
    }
    return 0;
}
