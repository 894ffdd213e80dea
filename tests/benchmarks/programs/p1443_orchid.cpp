#include <bits/stdc++.h>
using namespace std;
const int N = 410;
int f[N][N];
bool vis[N][N];
int dx[] = {-1, -2, -2, -1, 1, 2, 2, 1};
int dy[] = {2, 1, -1, -2, 2, 1, -1, -2};
queue<pair<int, int> > q;
int n, m;

void bfs(int x, int y)
{
    f[x][y] = 0;
    q.push(make_pair(x, y));
    while (q.size())
    {
        int xx = q.front().first, yy = q.front().second;
        q.pop();
        for (int i = 0; i < 8; i++)
        {
            int u = xx + dx[i], v = yy + dy[i];
            if (u < 1 || u > n || v < 1 || v > m || vis[u][v]) continue;
            vis[u][v] = true;
            q.push(make_pair(u, v));
            f[u][v] = f[xx][yy] + 1;
        }
    }
}

int main()
{
    int x, y;
    cin >> n >> m >> x >> y;
    memset(f, -1, sizeof f);
    bfs(x, y);
    for (int i = 1; i <= n; i++)
    {
        for (int j = 1; j <= m; j++)
            cout << left << setw(5) << f[i][j];
        cout << endl;
    }
}
