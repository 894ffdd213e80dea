#include <stdio.h>
struct note { int x, y, s; } que[160001];
int out[401][401], tail;
int exist(int x, int y)
{
    for (int i = 0; i < tail; i++)
        if (que[i].x == x && que[i].y == y) return 1;
    return 0;
}
int main()
{
    int n, m, p[8] = {1, 1, 2, 2, -1, -1, -2, -2}, q[8] = {2, -2, 1, -1, 2, -2, 1, -1};
    scanf("%d%d%d%d", &n, &m, &que[0].x, &que[0].y);
    tail = 1;
    for (int head = 0; head < tail; head++) {
        out[que[head].x][que[head].y] = que[head].s + 1;
        for (int k = 0; k < 8; k++) {
            struct note t = {que[head].x + p[k], que[head].y + q[k], que[head].s + 1};
            if (t.x > 0 && t.y > 0 && t.x <= n && t.y <= m && !exist(t.x, t.y)) que[tail++] = t;
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) printf("%-5d", out[i][j] - 1);
        printf("\n");
    }
    return 0;
}
