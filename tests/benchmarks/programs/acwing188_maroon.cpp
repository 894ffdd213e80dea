#include <bits/stdc++.h>
using namespace std;
int C, R;
string a[155];
int fa[155 * 155];
bool used[155 * 155];
int wx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int wy[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int main() {
    cin >> C >> R;
    int S = 0, E = 0;
    for (int i = 0; i < R; i++) {
        cin >> a[i];
        for (int j = 0; j < C; j++) {
            if (a[i][j] == 'K') S = i * C + j;
            if (a[i][j] == 'H') E = i * C + j;
        }
    }
    queue<int> q;
    q.push(S);
    fa[S] = -1;
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        for (int k = 0; k < 8; k++) {
            int x = u / C + wx[k], y = u % C + wy[k];
            if (x < 0 || y < 0 || x >= R || y >= C) continue;
            if (a[x][y] == '*' || used[x * C + y]) continue;
            used[x * C + y] = true;
            fa[x * C + y] = u;
            q.push(x * C + y);
        }
    }
    // 从草倒着走回去数步数
    int ans = 0;
    while (fa[E] != -1) {
        E = fa[E];
        ans++;
    }
    cout << ans << endl;
    return 0;
}
