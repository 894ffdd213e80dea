#include <stdio.h>
int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
long long ways[21][21];
int guarded[21][21];
int main() {
    int n, m, x, y;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    guarded[x][y] = 1;
    for (int i = 0; i < 8; i++) {
        int a = x + dx[i], b = y + dy[i];
        if (a >= 0 && a <= n && b >= 0 && b <= m) {
            guarded[a][b] = 1;
        }
    }
    ways[0][0] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (guarded[i][j]) continue;
            if (i > 0) ways[i][j] += ways[i - 1][j];
            if (j > 0) ways[i][j] += ways[i][j - 1];
        }
    }
    printf("%lld\n", ways[n][m]);
    return 0;
}
