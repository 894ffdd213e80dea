#include <stdio.h>
#define ROW 10
#define COL 9

int dx[] = {-2, -2, 2, 2, -1, -1, 1, 1};
int dy[] = {-1, 1, -1, 1, -2, 2, -2, 2};
int minstep[ROW][COL];

void dfs(int x, int y, int s)
{
    int i;
    minstep[x][y] = s;
    for (i = 0; i < 8; i++)
    {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx >= 0 && nx < ROW && ny > 0 && ny < COL)
        {
            if (s + 1 < minstep[nx][ny])//剪枝
                dfs(nx, ny, s + 1);
        }
    }
}

int main()
{
    int t, i, j, x1, y1, x2, y2;
    scanf("%d", &t);
    while (t--)
    {
        scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
        for (i = 0; i < ROW; i++)
            for (j = 0; j < COL; j++)
                minstep[i][j] = 10;
        dfs(x1, y1, 1);
        printf("%d\n", minstep[x2][y2]);
    }
    return 0;
}
