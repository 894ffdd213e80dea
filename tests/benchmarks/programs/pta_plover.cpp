#include <bits/stdc++.h>
using namespace std;

const int ROW = 10, COL = 9;
const int mv[8][2] = {
    {-2, -1}, {-2, 1},
    {-1, -2}, {-1, 2},
    {1, -2}, {1, 2},
    {2, 1}, {2, 1}
};

struct Horse {
    int x, y, cnt;
    Horse(int a, int b, int c) : x(a), y(b), cnt(c) {}
};

int jump(int sx, int sy, int tx, int ty) {
    bool seen[ROW][COL] = {false};
    queue<Horse> que;
    que.push(Horse(sx, sy, 0));
    seen[sx][sy] = true;
    while (!que.empty()) {
        Horse h = que.front();
        que.pop();
        if (h.x == tx && h.y == ty) {
            return h.cnt;
        }
        for (int i = 0; i < 8; i++) {
            int nx = h.x + mv[i][0];
            int ny = h.y + mv[i][1];
            if (nx >= 0 && nx < ROW && ny >= 0 && ny < COL && !seen[nx][ny]) {
                seen[nx][ny] = true;
                que.push(Horse(nx, ny, h.cnt + 1));
            }
        }
    }
    return -1;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int a, b, c, d;
        cin >> a >> b >> c >> d;
        cout << jump(a, b, c, d) << "\n";
    }
    return 0;
}
