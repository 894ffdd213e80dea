#include <cstdio>
#include <cstring>
const int dc[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int dr[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
bool used[27][27];
int row[27], col[27];
int p, q;
bool dfs(int r, int c, int at) {
    row[at] = r;
    col[at] = c;
    if (at == p * q) return true;
    used[r][c] = true;
    for (int i = 0; i < 8; i++) {
        int a = r + dr[i], b = c + dc[i];
        if (a >= 1 && a <= p && b >= 1 && b <= q && !used[a][b]) {
            if (dfs(a, b, at + 1)) return true;
        }
    }
    used[r][c] = false;
    return false;
}
int main() {
    int t;
    scanf("%d", &t);
    for (int k = 1; k <= t; k++) {
        scanf("%d %d", &p, &q);
        memset(used, 0, sizeof used);
        printf("Scenario #%d:\n", k);
        if (dfs(1, 1, 1)) {
            for (int i = 1; i <= p * q; i++) printf("%c%d", 'A' + col[i] - 1, row[i]);
        } else {
            printf("impossible");
        }
        printf("\n\n");
    }
    return 0;
}
