#include <stdio.h>
int main()
{
    int f[25][25] = {0};
    int n, m, i, j;
    scanf("%d %d", &n, &m);
    f[0][0] = 1;
    for (j = 1; j <= m; j++)    //一列一列算
    {
        for (i = 0; i <= n; i++)
        {
            if (i >= 2)
                f[i][j] = f[i - 2][j - 1];
            if (i + 2 <= n)
                f[i][j] += f[i + 2][j - 1];
            if (i >= 1 && j >= 2)
                f[i][j] = f[i - 1][j - 2];
            if (i + 1 <= n && j >= 2)
                f[i][j] += f[i + 1][j - 2];
        }
    }
    printf("%d\n", f[n][m]);
    return 0;
}
