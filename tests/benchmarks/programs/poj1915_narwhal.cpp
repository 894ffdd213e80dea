#include <iostream>
using namespace std;
int L, gx, gy;
int ox[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, oy[8] = {-1, -2, -2, -1, 1, 2, 2, 1};
bool reach(int x, int y, int rest) {
    if (x < 0 || y < 0 || x >= L || y >= L) return false;
    if (rest == 0) return x == gx && y == gy;
    for (int i = 0; i < 8; i++)
        if (reach(x + ox[i], y + oy[i], rest - 1)) return true;
    return false;
}
int main() {
    int n, x, y;
    cin >> n;
    while (n--) {
        cin >> L >> x >> y >> gx >> gy;
        int depth = 0;
        while (!reach(x, y, depth)) depth++;
        cout << depth << endl;
    }
}
