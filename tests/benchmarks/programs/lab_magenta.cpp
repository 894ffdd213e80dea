#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Choice {
    int r, c, exits;
};
int n;
vector<vector<int>> bd;
int mr[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int mc[8] = {1, 2, 2, 1, -1, -2, -2, -1};

bool cmp(const Choice &a, const Choice &b) {
    return a.exits > b.exits;
}

vector<Choice> around(int r, int c) {
    vector<Choice> v;
    for (int i = 0; i < 8; i++) {
        int a = r + mr[i], b = c + mc[i];
        if (a >= 0 && a < n && b >= 0 && b < n && bd[a][b] == 0) v.push_back({a, b, 0});
    }
    return v;
}

int main() {
    cout << "请输入棋盘大小n（5~10）：";
    cin >> n;
    while (n < 5 || n > 10) {
        cout << "n不符合要求，再输一次：";
        cin >> n;
    }
    bd.assign(n, vector<int>(n, 0));
    int r = 0, c = 0;   // 从左上角出发
    bd[r][c] = 1;
    for (int k = 2; k <= n * n; k++) {
        vector<Choice> v = around(r, c);
        if (v.empty()) break;
        for (auto &e : v) e.exits = around(e.r, e.c).size();
        stable_sort(v.begin(), v.end(), cmp);
        r = v[0].r;
        c = v[0].c;
        bd[r][c] = k;
    }
    for (auto &line : bd) {
        for (int e : line) cout << e << '\t';
        cout << '\n';
    }
    return 0;
}
