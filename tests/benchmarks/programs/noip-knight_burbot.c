#include <stdio.h>

int num[56][56];

int main()
{
    int n, m, x1, y1, x2, y2;
    int i, j;
    scanf("%d %d", &n, &m);
    scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
    /* 下标都加2 */
    num[x1 + 2][y1 + 2] = 1;
    for (i = x1 + 3; i <= x2 + 2; i++)
    {
        for (j = 3; j <= n + 2; j++)
        {
            num[i][j] = num[i - 1][j - 2] + num[i - 1][j + 2]
                      + num[i - 2][j - 1] + num[i - 2][j + 1];
        }
    }
    printf("%d\n", num[x2 + 2][y2 + 2]);
    return 0;
}
