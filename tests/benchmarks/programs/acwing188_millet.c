#include <stdio.h>
#define M (150*150+1)
char s[152][152];
int d[152][152], Q[M][2], f, e;
int main()
{
    int w, h, i, j, hx = 0, hy = 0;
    scanf("%d%d", &w, &h);
    for (i = 0; i < h; i++)
        for (j = 0; j < w; j++) {
            scanf("%c", &s[i][j]);
            if (s[i][j] == 'K') { Q[0][0] = i; Q[0][1] = j; e = 1; d[i][j] = 1; }
            if (s[i][j] == 'H') { hx = i; hy = j; }
        }
    while (f != e) {
        int x = Q[f][0], y = Q[f][1];
        f = (f + 1) % M;
        for (i = x - 2; i <= x + 2; i++)
            for (j = y - 2; j <= y + 2; j++) {
                if ((i - x) * (i - x) + (j - y) * (j - y) != 5) continue;
                if (i < 0 || j < 0 || i >= h || j >= w || d[i][j] || s[i][j] == '*') continue;
                d[i][j] = d[x][y] + 1;
                Q[e][0] = i; Q[e][1] = j;
                e++;
            }
    }
    printf("%d\n", d[hx][hy] - 1);
    return 0;
}
