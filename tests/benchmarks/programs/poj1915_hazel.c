#include <stdio.h>
#include <string.h>
#define SIZE 8192
#define TRY(a, b) if ((unsigned)(a) < L && (unsigned)(b) < L && !d[a][b]) { \
        d[a][b] = d[x][y] + 1; Q.v[Q.r] = (a) * 1000 + (b); Q.r = (Q.r + 1) % SIZE; }

struct { int v[SIZE], f, r; } Q;    /* 循环队列 */
short d[300][300];

int main(void)
{
    unsigned L;
    int T, x, y, ex, ey;
    for (scanf("%d", &T); T; T--) {
        scanf("%u %d %d %d %d", &L, &x, &y, &ex, &ey);
        memset(d, 0, L * sizeof d[0]);
        d[x][y] = 1;
        Q.v[0] = x * 1000 + y;
        Q.f = 0;
        Q.r = 1;
        while (Q.f != Q.r && !d[ex][ey]) {
            x = Q.v[Q.f] / 1000;
            y = Q.v[Q.f] % 1000;
            Q.f = (Q.f + 1) % SIZE;
            TRY(x + 1, y + 2) TRY(x + 1, y - 2)
            TRY(x - 1, y + 2) TRY(x - 1, y - 2)
            TRY(x + 2, y + 1) TRY(x + 2, y - 1)
            TRY(x - 2, y + 1) TRY(x - 2, y - 1)
        }
        printf("%d\n", d[ex][ey] - 1);
    }
    return 0;
}
