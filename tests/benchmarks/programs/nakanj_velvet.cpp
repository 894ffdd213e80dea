#include <bits/stdc++.h>
using namespace std;
typedef pair<int,int> pii;
const int MAXN = 5010;
int dis[MAXN][MAXN];
int dr[] = {1,1,2,2,-1,-1,-2,-2};
int dc[] = {2,-2,1,-1,2,-2,1,-1};

void solve() {
    string s, t;
    cin >> s >> t;
    memset(dis, -1, sizeof(dis));
    queue<pii> q;
    q.push(pii(s[0]-'a', s[1]-'1'));
    dis[s[0]-'a'][s[1]-'1'] = 0;
    while (q.size()) {
        pii h = q.front(); q.pop();
        for (int i = 0; i < 8; i++) {
            int r = h.first + dr[i], c = h.second + dc[i];
            if (r < 0 || r > 7 || c < 0 || c > 7) continue;
            if (dis[r][c] >= 0) continue;
            dis[r][c] = dis[h.first][h.second] + 1;
            q.push(pii(r, c));
        }
    }
    cout << dis[t[0]-'a'][t[1]-'1'] << "\n";
}

int main() {
    int T;
    cin >> T;
    while (T--) solve();
    return 0;
}
