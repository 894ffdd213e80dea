#include <bits/stdc++.h>
using namespace std;
using ull = unsigned long long;

int main() {
    int T;
    cin >> T;
    while (T--) {
        int n, m, x, y;
        cin >> n >> m >> x >> y;
        vector<vector<int>> e(n * m);
        for (int i = 0; i < n * m; i++)
            for (int j = 0; j < i; j++)
                if (abs(i / m - j / m) * abs(i % m - j % m) == 2) {
                    e[i].push_back(j);
                    e[j].push_back(i);
                }
        bitset<100> on;
        function<ull(int, int)> go = [&](int u, int rest) -> ull {
            if (!rest) return 1;
            ull r = 0;
            on.flip(u);
            for (int v : e[u])
                if (!on[v]) r += go(v, rest - 1);
            on.flip(u);
            return r;
        };
        cout << go(x * m + y, n * m - 1) << "\n";
    }
}
