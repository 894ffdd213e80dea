#include <stdio.h>
#include <string.h>
int dx[8] = {-1, -2, -2, -1, 1, 2, 2, 1};
int dy[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int used[10][10];
int n, m, count;
void dfs(int x, int y, int length) {
    if (length == n * m) {
        count++;
        return;
    }
    for (int i = 0; i < 8; i++) {
        int a = x + dx[i], b = y + dy[i];
        if (a < 0 || a >= n || b < 0 || b >= m) continue;
        if (used[a][b]) continue;
        used[a][b] = 1;
        dfs(a, b, length + 1);
        used[a][b] = 0;
    }
}
int main() {
    int t, x, y;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d %d %d", &n, &m, &x, &y);
        memset(used, 0, sizeof used);
        count = 0;
        used[x][y] = 1;
        dfs(x, y, 1);
        printf("%d\n", count);
    }
    return 0;
}
