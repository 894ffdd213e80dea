#include <stdio.h>

int best[8][8];
int xx[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int yy[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
char from[2], to[2];

void dfs(int x, int y, int k)
{
    int i;
    if (x < 0 || y < 0 || x > 7 || y > 7) return;
    if (k > 6 || k >= best[x][y]) return;   //剪枝
    best[x][y] = k;
    for (i = 0; i < 8; i++)
        dfs(x + xx[i], y + yy[i], k + 1);
}

int main()
{
    int i, j;
    while (scanf("%s %s", from, to) == 2)
    {
        for (i = 0; i < 8; i++)
            for (j = 0; j < 8; j++)
                best[i][j] = 99;
        dfs(from[0] - 'a', from[1] - '1', 0);
        printf("To get from %s to %s takes %d knight moves.\n", from, to, best[to[0] - 'a'][to[1] - '1']);
    }
    return 0;
}
