#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
int d[401][401];
int dx[8] = {2, 2, 1, 1, -1, -1, -2, -2};
int dy[8] = {1, -1, 2, -2, 2, -2, 1, -1};
int main() {
    int n, m, x, y;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    memset(d, -1, sizeof d);
    queue<pair<int, int> > q;
    q.push(make_pair(x, y));
    d[x][y] = 0;
    while (!q.empty()) {
        int u = q.front().first, v = q.front().second;
        q.pop();
        for (int i = 0; i < 8; i++) {
            int a = u + dx[i], b = v + dy[i];
            if (a < 1 || a > n || b < 1 || b > m) continue;
            if (d[a][b] != -1) continue;
            d[a][b] = d[u][v] + 1;
            q.push(make_pair(a, b));
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            printf("%-5d", d[i][j]);
        }
        printf("\n");
    }
    return 0;
}
