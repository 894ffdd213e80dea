#include <iostream>
using namespace std;
bool ma[30][30];
int bx, by;
long long sum = 0;
const int hx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2};
const int hy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};

void zou(int i, int j) {
    if (ma[i][j]) return;
    if (i == bx && j == by) {
        sum++;
        return;
    }
    if (i < bx) zou(i + 1, j);  // 向下
    if (j < by) zou(i, j + 1);  // 向右
}

int main() {
    int cx, cy;
    cin >> bx >> by >> cx >> cy;
    for (int k = 0; k < 9; k++) {
        int u = cx + hx[k], v = cy + hy[k];
        if (u >= 0 && v >= 0) ma[u][v] = true;
    }
    zou(0, 0);
    cout << sum << endl;
    return 0;
}
