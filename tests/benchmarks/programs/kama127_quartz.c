#include <stdio.h>
#include <string.h>
int bu[1001][1001];
int h[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int l[8] = {2, 1, -1, -2, -2, -1, 1, 2};

/* 把第k层往外扩一层 */
void kuo(int k)
{
    int i, j, t, x, y;
    for (j = 1; j <= 1000; j++)
        for (i = 1; i <= 1000; i++)
            if (bu[i][j] == k)
                for (t = 0; t < 8; t++)
                {
                    x = i + h[t];
                    y = j + l[t];
                    if (x > 0 && x <= 1000 && y > 0 && y <= 1000 && bu[x][y] == 0)
                        bu[x][y] = k + 1;
                }
}

int main()
{
    int n, a1, a2, b1, b2, k;
    scanf("%d", &n);
    while (n--)
    {
        scanf("%d%d%d%d", &a1, &a2, &b1, &b2);
        memset(bu, 0, sizeof(bu));
        bu[a1][a2] = 1;
        for (k = 1; bu[b1][b2] == 0; k++)
            kuo(k);
        printf("%d\n", bu[b1][b2] - 1);
    }
    return 0;
}
