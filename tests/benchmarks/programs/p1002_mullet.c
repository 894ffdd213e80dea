#include <stdio.h>
int main()
{
    long long a[23][23] = {0};
    int stop[23][23] = {0};
    int p[8] = {1, 1, 2, 2, -1, -1, -2, -2};
    int q[8] = {2, -2, 1, -1, 2, -2, 1, -1};
    int n, m, x, y, i, j;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    for (i = 0; i < 8; i++)
    {
        if (x + p[i] >= 0 && y + q[i] >= 0)
            stop[x + p[i]][y + q[i]] = 1;
    }
    for (i = 0; i <= n; i++)
    {
        for (j = 0; j <= m; j++)
        {
            if (stop[i][j] == 1)
                a[i][j] = 0;
            else if (i == 0 && j == 0)
                a[i][j] = 1;
            else if (i == 0)
                a[i][j] = a[i][j - 1];
            else if (j == 0)
                a[i][j] = a[i - 1][j];
            else
                a[i][j] = a[i - 1][j] + a[i][j - 1];
        }
    }
    printf("%d", a[n][m]);
    return 0;
}
