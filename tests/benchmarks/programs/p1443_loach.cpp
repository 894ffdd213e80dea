#include <bits/stdc++.h>
using namespace std;
typedef pair<int,int> PII;
const int N = 410;
int d[N][N];
bool st[N][N];
int n, m;
int dx[] = {-2,-1,1,2,2,1,-1,-2}, dy[] = {1,2,2,1,-1,-2,-2,-1};

void bfs(int x, int y)
{
    queue<PII> q;
    q.push({x, y});
    d[x][y] = 0;
    while (q.size())
    {
        PII t = q.front();
        q.pop();
        for (int i = 0; i < 8; i ++ )
        {
            int a = t.first + dx[i], b = t.second + dy[i];
            if (a < 1 || b < 1 || a > n || b > m) continue;
            if (st[a][b]) continue;
            st[a][b] = true;
            d[a][b] = d[t.first][t.second] + 1;
            q.push({a, b});
        }
    }
}

int main()
{
    int x, y;
    cin >> n >> m >> x >> y;
    memset(d, -1, sizeof d);
    bfs(x, y);
    for (int i = 1; i <= n; i ++ )
    {
        for (int j = 1; j <= m; j ++ )
            cout << left << setw(5) << d[i][j];
        cout << '\n';
    }
    return 0;
}
