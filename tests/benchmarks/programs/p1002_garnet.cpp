#include <bits/stdc++.h>
using namespace std;
long long c[45][45], first_hit[12];
long long paths(pair<int, int> a, pair<int, int> b) {
    int p = b.first - a.first, q = b.second - a.second;
    return p < 0 || q < 0 ? 0 : c[p + q][p];
}
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    for (int i = 0; i < 45; i++)
        for (int j = 0; j <= i; j++) c[i][j] = j ? c[i - 1][j - 1] + c[i - 1][j] : 1;
    vector<pair<int, int>> v;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (abs((i - x) * (j - y)) == 2 || (i == x && j == y)) v.push_back({i, j});
    v.push_back({n, m});
    for (size_t i = 0; i < v.size(); i++) {
        first_hit[i] = paths({0, 0}, v[i]);
        for (size_t j = 0; j < i; j++) first_hit[i] -= first_hit[j] * paths(v[j], v[i]);
    }
    cout << first_hit[v.size() - 1] << endl;
}
