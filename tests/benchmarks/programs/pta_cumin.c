#include <stdio.h>
int min, tx, ty;
int low[10][9];
int X[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int Y[8] = {2, 1, -1, -2, -2, -1, 1, 2};
void dfs(int x, int y, int n)
{
    int i;
    if (x < 0 || x > 9 || y < 0 || y > 8) return;
    if (n > 7 || n >= low[x][y]) return; /* 剪枝 */
    low[x][y] = n;
    if (x == tx && y == ty && n < min) min = n;
    for (i = 0; i < 8; i++) dfs(x + X[i], y + Y[i], n + 1);
}
int main()
{
    int t, x, y, i, j;
    scanf("%d", &t);
    min = 100;
    while (t--)
    {
        scanf("%d%d%d%d", &x, &y, &tx, &ty);
        for (i = 0; i < 10; i++)
            for (j = 0; j < 9; j++) low[i][j] = 100;
        dfs(x, y, 0);
        printf("%d\n", min);
    }
    return 0;
}
