#include <cstdio>
int f[10][9];
const int mx[8] = {2, 2, -2, -2, 1, 1, -1, -1};
const int my[8] = {1, -1, 1, -1, 2, -2, 2, -2};

int work(int a, int b, int c, int d)
{
    for (int i = 0; i < 10; i++)
        for (int j = 0; j < 9; j++)
            f[i][j] = 1000;
    f[a][b] = 0;
    bool flag = true;
    while (flag)
    {
        flag = false;
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 9; j++)
                for (int k = 0; k < 8; k++)
                {
                    int x = i + mx[k], y = j + my[k];
                    if (x < 0 || x > 9 || y < 0 || y > 8) continue;
                    if (f[x][y] >= f[i][j] + 1)
                    {
                        f[x][y] = f[i][j] + 1;
                        flag = true;
                    }
                }
    }
    return f[c][d];
}

int main()
{
    int T, a, b, c, d;
    scanf("%d", &T);
    while (T--)
    {
        scanf("%d%d%d%d", &a, &b, &c, &d);
        printf("%d\n", work(a, b, c, d));
    }
    return 0;
}
