#include <cstdio>
#include "LinkQueue.h"

struct Grid { int r, c; };
int step[401][401];

int main()
{
    int n, m;
    Grid s;
    scanf("%d%d%d%d", &n, &m, &s.r, &s.c);
    LinkQueue<Grid> q;
    q.enQueue(s);
    step[s.r][s.c] = 1;     // 存步数加一，0表示没到过
    while (!q.isEmpty()) {
        Grid g = q.deQueue();
        for (int a = -2; a <= 2; a++)
            for (int b = -2; b <= 2; b++) {
                if (a * a + b * b != 5) continue;
                Grid t = {g.r + a, g.c + b};
                if (t.r < 1 || t.r > n || t.c < 1 || t.c > m || step[t.r][t.c]) continue;
                step[t.r][t.c] = step[g.r][g.c] + 1;
                q.enQueue(t);
            }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) printf("%-5d", step[i][j] - 1);
        puts("");
    }
    return 0;
}
