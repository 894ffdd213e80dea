#include <iostream>
using namespace std;

int main() {
    int bx, by, mx, my;
    cin >> bx >> by >> mx >> my;
    bool stop[25][25] = {};
    int way[25][25] = {};
    // 马的控制点
    for (int i = 0; i <= bx; i++) {
        for (int j = 0; j <= by; j++) {
            int d = (i - mx) * (i - mx) + (j - my) * (j - my);
            if (d == 0 || d == 5) stop[i][j] = true;
        }
    }
    for (int i = 0; i <= bx; i++) {
        for (int j = 0; j <= by; j++) {
            if (stop[i][j]) continue;
            if (i == 0 && j == 0) way[i][j] = 1;
            if (i > 0) way[i][j] += way[i - 1][j];
            if (j > 0) way[i][j] += way[i][j - 1];
        }
    }
    cout << way[bx][by] << endl;
    return 0;
}
