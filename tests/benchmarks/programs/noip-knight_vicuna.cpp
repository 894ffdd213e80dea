#include <iostream>
using namespace std;
typedef unsigned long long ull;
int N, M, sx, sy, tx, ty;
ull calc(int x, int y) {
    if (y < 1 || y > M || x < sx) return 0;
    if (x == sx) return y == sy;
    ull r = 0;
    r += calc(x - 1, y - 2) + calc(x - 1, y + 2);
    r += calc(x - 2, y - 1) + calc(x - 2, y + 1);
    return r;
}
int main() {
    cin >> N >> M >> sx >> sy >> tx >> ty;
    cout << calc(tx, ty) << endl;
}
