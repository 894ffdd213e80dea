#include <iostream>
using namespace std;
const int mod = 1e9 + 7;
int X, Y;
int step[8][2] = {{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
int process(int x, int y, int k) {
    if (x < 0 || x > 8 || y < 0 || y > 8) return 0;
    if (k == 0) return x == X && y == Y;
    int res = 0;
    for (int i = 0; i < 8; i++)
        res = (res + process(x + step[i][0], y + step[i][1], k - 1)) % mod;
    return res;
}
int main() {
    int k;
    cin >> k >> X >> Y;
    cout << process(0, 0, k) << endl;
}
