#include <stdio.h>

int judge(int i, int j, int x, int y)
{
    int a = i > x ? i - x : x - i;
    int b = j > y ? j - y : y - j;
    return (a == 0 && b == 0) || (a == 1 && b == 2) || (a == 2 && b == 1);
}

int main()
{
    static long long road[22][22];
    int n, m, x, y;
    scanf("%d %d", &n, &m);
    scanf("%d %d", &y, &x);
    road[0][0] = 1;
    for (int i = 1; i <= n; i++)
        road[i][0] = judge(i, 0, x, y) ? 0 : road[i - 1][0];
    for (int j = 1; j <= m; j++)
        road[0][j] = judge(0, j, x, y) ? 0 : road[0][j - 1];
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (judge(i, j, x, y))
                road[i][j] = 0;
            else
                road[i][j] = road[i - 1][j] + road[i][j - 1];
        }
    }
    printf("%lld\n", road[n][m]);
    return 0;
}
