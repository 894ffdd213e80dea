#include <bits/stdc++.h>
using namespace std;
int d[11][11], cnt[11][11], pre[11][11], zi[11][11];
int dx[] = {-2, -2, 2, 2, -1, 1, -1, 1}, dy[] = {-1, 1, -1, 1, -2, -2, 2, 2};
void show(int x, int y) {
    if (d[x][y] > 1) show(pre[x][y] / 11, pre[x][y] % 11), printf("-");
    printf("(%d,%d)", x, y);
}
int main() {
    int sx, sy, ex, ey, m, x, y;
    cin >> sx >> sy >> ex >> ey >> m;
    while (m--) cin >> x >> y, zi[x][y] = 1;
    queue<int> q;
    q.push(sx * 11 + sy);
    d[sx][sy] = cnt[sx][sy] = 1;
    for (; q.size(); q.pop()) {
        x = q.front() / 11, y = q.front() % 11;
        for (int i = 0; i < 8; i++) {
            int a = x + dx[i], b = y + dy[i];
            if (a < 0 || b < 0 || a > 10 || b > 10 || zi[a][b] || zi[x + dx[i] / 2][y + dy[i] / 2]) continue;
            if (!d[a][b]) {
                d[a][b] = d[x][y] + 1;
                cnt[a][b] = cnt[x][y];
                pre[a][b] = q.front();
                q.push(a * 11 + b);
            }
        }
    }
    if (cnt[ex][ey] == 1) show(ex, ey);
    else cout << cnt[ex][ey];
}
