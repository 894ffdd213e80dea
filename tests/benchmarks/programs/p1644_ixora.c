#include <stdio.h>
int main()
{
    int f[22][22] = {0}, n, m, i, j, k;
    int up[4] = {2, 1, -1, -2}, right[4] = {1, 2, 2, 1};
    scanf("%d%d", &n, &m);
    f[0][0] = 1;
    for (j = 0; j < m; j++)
        for (i = 0; i <= n; i++)
            for (k = 0; k < 4; k++) {
                if (i + up[k] < 0 || (i = up[k]) > n) continue;
                f[i + up[k]][j + right[k]] += f[i][j];
            }
    printf("%d", f[n][m]);
    return 0;
}
