#include <stdio.h>
int n, ex, ey, best;
char book[300][300];
int nx[8] = {2, 1, 2, 1, -2, -1, -2, -1}, ny[8] = {1, 2, -1, -2, 1, 2, -1, -2};
void dfs(int x, int y, int step)
{
    if (step >= best) return;
    if (x == ex && y == ey) { best = step; return; }
    for (int k = 0; k < 8; k++) {
        int tx = x + nx[k], ty = y + ny[k];
        if (tx < 0 || ty < 0 || tx >= n || ty >= n || book[tx][ty]) continue;
        book[tx][ty] = 1;
        dfs(tx, ty, step + 1);
        book[tx][ty] = 0;
    }
}
int main()
{
    int t, x, y;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d%d%d%d", &n, &x, &y, &ex, &ey);
        best = n + 3;
        dfs(x, y, 0);
        printf("%d\n", best);
    }
    return 0;
}
