#include <stdio.h>
#include <stdlib.h>
#define EACH(x, y) for (int x = 0; x < 10; x++) for (int y = 0; y < 9; y++)
char D[10][9][10][9];
int main()
{
    int t, p, q, r, s;
    EACH(a, b) EACH(c, d) D[a][b][c][d] = a == c && b == d ? 0 : abs((a - c) * (b - d)) == 2 ? 1 : 50;
    EACH(u, v) EACH(a, b) EACH(c, d)
        if (D[a][b][u][v] + D[u][v][c][d] < D[a][b][c][d]) D[a][b][c][d] = D[a][b][u][v] + D[u][v][c][d];
    scanf("%d", &t);
    while (t-- > 0) {
        scanf("%d%d%d%d", &p, &q, &r, &s);
        printf("%d\n", D[p][q][r][s]);
    }
    return 0;
}
