#include <stdio.h>
int n, found, m[20][20];
int step[2][8] = {{1, 1, -1, -1, 2, 2, -2, -2}, {2, -2, 2, -2, 1, -1, 1, -1}};
void jump(int x, int y, int k)
{
    if (k > n * n) { found = 1; return; }
    for (int i = 0; i < 8; i++) {
        int a = x + step[0][i], b = y + step[1][i];
        if (a < 1 || b < 1 || a > n || b > n || m[a][b]) continue;
        m[a][b] = k;
        jump(a, b, k + 1);
        if (found) return;
        m[a][b] = 0;
    }
}
int main()
{
    int x, y;
    printf("n=");
    scanf("%d", &n);
    printf("x y=");
    scanf("%d%d", &x, &y);
    jump(x, y, 2);
    printf(found ? "结果如下：\n" : "没有解\n");
    for (x = 1; found && x <= n; x++) {
        for (y = 1; y <= n; y++) printf("%4d", m[x][y]);
        printf("\n");
    }
    return 0;
}
