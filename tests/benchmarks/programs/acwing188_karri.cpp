#include <iostream>
#include <queue>
using namespace std;
char a[160][160];
int c, r;
int mx[8] = {-2, -2, 2, 2, -1, 1, -1, 1};
int my[8] = {-1, 1, -1, 1, -2, -2, 2, 2};
struct cow { int x, y, s; };
int main() {
    queue<cow> q;
    cin >> c >> r;
    for (int i = 1; i <= r; i++)
        for (int j = 1; j <= c; j++) {
            cin >> a[i][j];
            if (a[i][j] == 'K') q.push({i, j, 0});
        }
    for (; !q.empty(); q.pop()) {
        cow f = q.front();
        for (int i = 0; i < 8; i++) {
            int x = f.x + mx[i], y = f.y + my[i];
            if (x < 1 || y < 1 || x > r || y > c) continue;
            if (a[f.x + mx[i] / 2][f.y + my[i] / 2] == '*') continue; // 蹩马腿
            if (a[x][y] == 'H') {
                cout << f.s + 1;
                return 0;
            }
            if (a[x][y] == '.') {
                a[x][y] = '#';
                q.push({x, y, f.s + 1});
            }
        }
    }
    return 0;
}
