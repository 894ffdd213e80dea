#include <stdio.h>

int n, m;
char zou[10][10];
const int dx[8] = {2, 2, 1, 1, -1, -1, -2, -2};
const int dy[8] = {1, -1, 2, -2, 2, -2, 1, -1};

/* left: 还剩几个格子 */
int count(int x, int y, int left)
{
    int i, sum;
    if (left == 0)
        return 1;
    zou[x][y] = 1;
    for (i = 0; i < 8; i++) {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m)
            continue;
        if (zou[nx][ny])
            continue;
        sum += count(nx, ny, left - 1);
    }
    zou[x][y] = 0;
    return sum;
}

int main()
{
    int T, x, y;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d %d %d", &n, &m, &x, &y);
        printf("%d\n", count(x, y, n * m - 1));
    }
    return 0;
}
