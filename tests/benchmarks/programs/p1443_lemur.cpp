#include <iostream>
#include <vector>
#include <queue>
using namespace std;
typedef vector<vector<int> > Grid;
bool canGo(Grid g, int x, int y) {
    return x >= 0 && y >= 0 && x < (int)g.size() && y < (int)g[0].size() && g[x][y] == -1;
}
int main() {
    int n, m, x, y;
    int dx[] = {2, 1, -1, -2, -2, -1, 1, 2}, dy[] = {1, 2, 2, 1, -1, -2, -2, -1};
    cin >> n >> m >> x >> y;
    Grid g(n, vector<int>(m, -1));
    queue<pair<int, int> > q;
    g[--x][--y] = 0;
    for (q.push({x, y}); !q.empty(); q.pop()) {
        x = q.front().first, y = q.front().second;
        for (int i = 0; i < 8; i++)
            if (canGo(g, x + dx[i], y + dy[i])) {
                g[x + dx[i]][y + dy[i]] = g[x][y] + 1;
                q.push({x + dx[i], y + dy[i]});
            }
    }
    for (auto &r : g) {
        for (int v : r) cout << v << ' ';
        cout << '\n';
    }
}
