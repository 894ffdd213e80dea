// A right solution, as a student would write it.
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;
int dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
int t, sx, sy, tx, ty, d[10][9];
int main() {
    for (cin >> t; t--; cout << d[tx][ty] << "\n") {
        cin >> sx >> sy >> tx >> ty;
        memset(d, -1, sizeof d);
        d[sx][sy] = 0;
        queue<pair<int, int>> q;
        for (q.push({sx, sy}); !q.empty(); q.pop()) {
            auto [u, v] = q.front();
            for (int i = 0; i < 8; i++) {
                int x = u + dx[i], y = v + dy[i];
                if (x < 0 || x > 9 || y < 0 || y > 8 || d[x][y] != -1) continue;
                d[x][y] = d[u][v] + 1;
                q.push({x, y});
            }
        }
    }
}
