#include <bits/stdc++.h>
using namespace std;
class Knight {
    int R, C;
    vector<vector<int>> order;
    vector<array<int, 2>> around(int r, int c) {
        vector<array<int, 2>> out;
        for (int i = max(r - 2, 0); i < min(r + 3, R); i++)
            for (int j = max(c - 2, 0); j < min(c + 3, C); j++)
                if (abs((i - r) * (j - c)) == 2 && !order[i][j]) out.push_back({i, j});
        return out;
    }
public:
    Knight(int r, int c) : R(r), C(c), order(r, vector<int>(c)) {}
    bool solve(int r, int c, int n = 1) {
        order[r][c] = n;
        if (n == R * C) return true;
        vector<array<int, 4>> next;
        for (auto [i, j] : around(r, c))
            next.push_back({(int)around(i, j).size(), -(2 * i - R + 1) * (2 * i - R + 1) - (2 * j - C + 1) * (2 * j - C + 1), i, j});
        sort(next.begin(), next.end());
        for (auto &e : next)
            if (solve(e[2], e[3], n + 1)) return true;
        order[r][c] = 0;
        return false;
    }
    void show() {
        for (auto &row : order) {
            for (int n : row) printf("%4d", n);
            puts("");
        }
    }
};
int main() {
    int m, n, x, y;
    cout << "请输入棋盘的行数和列数：";
    cin >> m >> n;
    cout << "请输入马的位置：";
    cin >> x >> y;
    Knight k(m, n);
    if (!(m * n % 2 && (x + y) % 2) && k.solve(x - 1, y - 1)) k.show();
    else cout << "不存在这样的路径" << endl;
}
