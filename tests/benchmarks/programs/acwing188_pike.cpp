#include <bits/stdc++.h>
#define x first
#define y second
using namespace std;
const int N = 155;
char g[N][N];
int dist[N][N];
int n, m;
pair<int, int> q[N * N];

int bfs(int sx, int sy)
{
    int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
    int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    memset(dist, -1, sizeof dist);
    int hh = 0, tt = -1;
    q[++tt] = {sx, sy};
    dist[sx][sy] = 0;
    while (hh <= tt)
    {
        auto t = q[hh++];
        if (g[t.x][t.y] == 'H') return dist[t.x][t.y];
        for (int i = 0; i < 8; i++)
        {
            int a = t.x + dx[i], b = t.y + dy[i];
            if (a < 0 || a >= n || b < 0 || b >= m) continue;
            if (g[a][b] != '.') continue;
            if (dist[a][b] != -1) continue;
            dist[a][b] = dist[t.x][t.y] + 1;
            q[++tt] = {a, b};
        }
    }
    return -1;
}

int main()
{
    cin >> m >> n;
    for (int i = 0; i < n; i++) cin >> g[i];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (g[i][j] == 'K')
                cout << bfs(i, j) << endl;
    return 0;
}
