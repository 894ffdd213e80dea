#include <stdio.h>

int main()
{
    int up[4] = {1, -1, 2, -2};
    int right[4] = {2, 2, 1, 1};
    int way[24][24];
    int n, m, row, col, k;
    scanf("%d %d", &n, &m);
    way[0][0] = 1;
    for (col = 0; col < m; col++)
        for (row = 0; row <= n; row++)
            for (k = 0; k < 4; k++)
            {
                int r = row + up[k], c = col + right[k];
                if (r >= 0 && r <= n && c <= m)
                    way[r][c] = way[r][c] + way[row][col];
            }
    printf("%d\n", way[n][m]);
    return 0;
}
