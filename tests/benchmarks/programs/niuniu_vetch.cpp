#include <iostream>
using namespace std;
const int mod = 1e9 + 7;
int memo[100001][9][9];
int ox[8] = {-1, -2, -2, -1, 1, 2, 2, 1};
int oy[8] = {2, 1, -1, -2, -2, -1, 1, 2};

int ways(int k, int x, int y) {
    if (k == 0) return x == 0 && y == 0;
    if (memo[k][x][y] != 0) return memo[k][x][y];
    int s = 0;
    for (int i = 0; i < 8; i++) {
        int px = x + ox[i], py = y + oy[i];
        if (px >= 0 && px < 9 && py >= 0 && py < 9)
            s = (s + ways(k - 1, px, py)) % mod;
    }
    return memo[k][x][y] = s;
}

int main() {
    int K, X, Y;
    cin >> K >> X >> Y;
    for (int k = 1; k < K; k++) ways(k, X, Y); // 从小到大算，防止爆栈
    cout << ways(K, X, Y) << endl;
    return 0;
}
