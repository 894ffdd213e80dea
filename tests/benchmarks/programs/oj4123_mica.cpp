#include <iostream>
#include <cstring>
using namespace std;

const int N = 10;
int n, m, res;
bool st[N][N];
int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};

void dfs(int x, int y, int cnt)
{
    st[x][y] = true;
    if (cnt == n * m)
    {
        res ++ ;
        return;
    }
    for (int i = 0; i < 8; i ++ )
    {
        int a = x + dx[i], b = y + dy[i];
        if (a < 0 || a >= n || b < 0 || b >= m || st[a][b]) continue;
        dfs(a, b, cnt + 1);
    }
    st[x][y] = false;
}

int main()
{
    int T;
    cin >> T;
    while (T -- )
    {
        int x, y;
        cin >> n >> m >> x >> y;
        memset(st, 0, sizeof st);
        res = 0;
        dfs(x, y, 1);
        cout << res << endl;
    }
    return 0;
}
