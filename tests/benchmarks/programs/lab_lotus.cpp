#include <iostream>
#include <windows.h>
using namespace std;
#define START_X 0
#define START_Y 0
bool visited[8][8];
int horizontal[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int vertical[8] = {-1, -2, -2, -1, 1, 2, 2, 1};
bool valid(int x, int y) {
    return x >= 0 && x <= 7 && y >= 0 && y <= 7 && !visited[x][y];
}
int degree(int x, int y) {
    int d = 0;
    for (int i = 0; i < 8; ++i)
        if (valid(x + vertical[i], y + horizontal[i])) ++d;
    return d;
}
int main() {
    system("color f0");
    int x = START_X, y = START_Y, step = 0;
    while (true) {
        visited[x][y] = true;
        cout << "第" << ++step << "步: (" << x << ", " << y << ")" << endl;
        int bx = -1, by = -1;
        for (int i = 0; i < 8; ++i) {
            int nx = x + vertical[i], ny = y + horizontal[i];
            if (valid(nx, ny) && (bx == -1 || degree(nx, ny) < degree(bx, by))) {
                bx = nx;
                by = ny;
            }
        }
        if (bx == -1) break;
        x = bx;
        y = by;
    }
    if (step == 64) cout << "遍历成功！" << endl;
    else cout << "遍历失败！" << endl;
    system("pause");
    return 0;
}
