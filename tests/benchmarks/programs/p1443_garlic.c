#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void)
{
    int n, m, x0, y0, l = 0, r = 0;
    int a[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
    int b[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
    scanf("%d%d%d%d", &n, &m, &x0, &y0);
    int *dis = (int *)malloc(n * m * sizeof(int));
    int *line = (int *)malloc(n * m * sizeof(int));
    memset(dis, -1, n * m);
    line[r++] = (x0 - 1) * m + y0 - 1;
    dis[line[0]] = 0;
    for (; l < r; l++) {
        for (int k = 0; k < 8; k++) {
            int x = line[l] / m + a[k], y = line[l] % m + b[k];
            if (x < 0 || y < 0 || x >= n || y >= m) continue;
            int id = x * m + y;
            if (dis[id] < 0) {
                dis[id] = dis[line[l]] + 1;
                line[r++] = id;
            }
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            printf("%d", dis[i * m + j]);
        }
        printf("\n");
    }
    free(dis);
    free(line);
    return 0;
}
