#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<vector<int>> ans(n, vector<int>(n));
    vector<pair<int, int>> found{{0, 0}};
    for (size_t h = 0; h < found.size(); h++) {
        auto [r, c] = found[h];
        for (int i = -2; i <= 2; i++)
            for (int j = -2; j <= 2; j++) {
                if (i * i + j * j != 5 || r + i < 0 || c + j < 0 || r + i >= n || c + j >= n) continue;
                if (find(found.begin(), found.end(), make_pair(r + i, c + j)) != found.end()) continue;
                found.push_back({r + i, c + j});
                ans[r + i][c + j] = ans[r][c] + 1;
            }
    }
    for (auto &row : ans)
        for (int j = 0; j < n; j++) cout << row[j] << " \n"[j == n - 1];
}
