#include <iostream>
#include <vector>
#include <set>
using namespace std;
int main() {
    int n, m, hx, hy;
    cin >> n >> m >> hx >> hy;
    set<pair<int, int>> stop;
    for (int s = -1; s <= 1; s += 2)
        for (int t = -1; t <= 1; t += 2) {
            stop.insert({hx + s, hy + 2 * t});
            stop.insert({hx + 2 * s, hy + t});
        }
    vector<long long> f(25, 0); // 滚动数组
    f[0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (stop.count({i, j})) {
                f[j] = 0;
                continue;
            }
            if (j) f[j] += f[j - 1];
        }
    cout << f[n] << endl;
    return 0;
}
