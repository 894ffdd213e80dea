#include <bits/stdc++.h>
using namespace std;
int kx[8] = {2, 2, 1, 1, -1, -1, -2, -2};
int ky[8] = {1, -1, 2, -2, 2, -2, 1, -1};
int work() {
    int len, sx, sy, ex, ey;
    cin >> len >> sx >> sy >> ex >> ey;
    vector<char> used(len * len);
    deque<pair<int, int>> dq = {{sx, sy}};
    used[sx * len + sy] = 1;
    for (int ans = 0; !dq.empty(); ans++) {
        for (int k = 0; k < dq.size(); k++) {
            int x = dq[0].first, y = dq[0].second;
            dq.pop_front();
            if (x == ex && y == ey) return ans;
            for (int i = 0; i < 8; i++) {
                int u = x + kx[i], v = y + ky[i];
                if (u >= 0 && v >= 0 && u < len && v < len && !used[u * len + v]) {
                    used[u * len + v] = 1;
                    dq.emplace_back(u, v);
                }
            }
        }
    }
    return 0;
}
int main() {
    int t;
    cin >> t;
    while (t--) cout << work() << "\n";
}
