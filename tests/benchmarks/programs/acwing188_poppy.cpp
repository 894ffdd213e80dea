#include <bits/stdc++.h>
using namespace std;
string mp[155];
int d[155][155];
int C, R, kx, ky, hx, hy;
int dx[8] = {1, 1, 2, 2, -1, -1, -2, -2};
int dy[8] = {-2, 2, -1, 1, -2, 2, -1, 1};

int main()
{
    ios::sync_with_stdio(false);
    cin >> C >> R;
    for (int i = 0; i < R; i++)
    {
        cin >> mp[i];
        for (int j = 0; j < C; j++)
        {
            d[i][j] = -1;
            if (mp[i][j] == 'K') kx = i, ky = j;
            if (mp[i][j] == 'H') hx = i, hy = i;
        }
    }
    queue<array<int, 2>> q;
    q.push({kx, ky});
    d[kx][ky] = 0;
    while (!q.empty())
    {
        auto t = q.front();
        q.pop();
        for (int i = 0; i < 8; i++)
        {
            int x = t[0] + dx[i], y = t[1] + dy[i];
            if (x < 0 || x >= R || y < 0 || y >= C) continue;
            if (d[x][y] != -1) continue;
            d[x][y] = d[t[0]][t[1]] + 1;
            q.push({x, y});
        }
    }
    cout << d[hx][hy];
    return 0;
}
