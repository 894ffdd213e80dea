#include <bits/stdc++.h>
using namespace std;
vector<pair<int, int>> route;
int R, C;
const int mv[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
bool dfs(int c, int r, vector<vector<int>> &on, int left) {
    if (c < 0 || r < 0 || c >= C || r >= R || on[c][r]) return false;
    on[c][r] = 1;
    route.push_back({c, r});
    if (left == 1) return true;
    for (auto &m : mv)
        if (dfs(c + m[0], r + m[1], on, left - 1)) return true;
    on[c][r] = 0;
    return false;
}
int main() {
    int T, id = 0;
    cin >> T;
    while (T--) {
        cin >> R >> C;
        vector<vector<int>> on(C, vector<int>(R));
        route.clear();
        printf("Scenario #%d:\n", ++id);
        if (dfs(0, 0, on, R * C))
            for (auto s : route) printf("%c%d", 'A' + s.first, s.second + 1);
        else
            printf("impossible");
        puts("\n");
    }
}
