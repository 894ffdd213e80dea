#include <stdio.h>
typedef struct {
    int h, l;
} Pos;
Pos Q[160005];
int res[400][400];
int dh[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dl[8] = {2, 1, -1, -2, -2, -1, 1, -2};
int main() {
    int n, m, x, y, f = 0, r = 1;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            res[i][j] = -1;
        }
    }
    Q[0].h = x - 1;
    Q[0].l = y;
    res[Q[0].h][Q[0].l] = 0;
    while (f < r) {
        Pos c = Q[f++];
        for (int k = 0; k < 8; k++) {
            int h = c.h + dh[k], l = c.l + dl[k];
            if (h < 0 || h >= n || l < 0 || l >= m) continue;
            if (res[h][l] >= 0) continue;
            res[h][l] = res[c.h][c.l] + 1;
            Q[r].h = h;
            Q[r].l = l;
            r++;
        }
    }
    //输出
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            printf("%-5d", res[i][j]);
            printf("\n");
        }
    }
    return 0;
}
