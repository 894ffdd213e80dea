#include <bits/stdc++.h>
using namespace std;
const int N = 160;
char g[N][N];
bool st[N][N];
int n, m, res = 0x3f3f3f3f;
int dx[] = {-2, -1, 1, 2, 2, 1, -1, -2}, dy[] = {1, 2, 2, 1, -1, -2, -2, -1};

void dfs(int x, int y, int u)
{
    if (u >= res) return; // 剪枝
    if (g[x][y] == 'H')
    {
        res = u;
        return;
    }
    for (int i = 0; i < 8; i ++ )
    {
        int a = x + dx[i], b = y + dy[i];
        if (a < 0 || a >= n || b < 0 || b >= m) continue;
        if (g[a][b] == '*' || st[a][b]) continue;
        st[a][b] = true;
        dfs(a, b, u + 1);
        st[a][b] = false; // 恢复现场
    }
}

int main()
{
    cin >> m >> n;
    for (int i = 0; i < n; i ++ ) cin >> g[i];
    for (int i = 0; i < n; i ++ )
        for (int j = 0; j < m; j ++ )
            if (g[i][j] == 'K')
            {
                st[i][j] = true;
                dfs(i, j, 0);
            }
    cout << res << endl;
    return 0;
}
