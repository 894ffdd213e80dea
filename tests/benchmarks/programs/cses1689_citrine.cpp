#include <bits/stdc++.h>
using namespace std;
int main() {
    int x, y, num[64], deg[64];
    cin >> x >> y;
    auto adj = [](int a, int b) { return abs((a / 8 - b / 8) * (a % 8 - b % 8)) == 2; };
    mt19937 rng(1);
    for (int k = 0; k < 64;) {
        for (int a = 0; a < 64; a++) {
            num[a] = deg[a] = 0;
            for (int b = 0; b < 64; b++) deg[a] += adj(a, b);
        }
        k = 0;
        for (int at = y * 8 + x - 9, to; at >= 0; at = to) {
            num[at] = ++k;
            to = -1;
            for (int b = 0; b < 64; b++)
                if (adj(at, b) && !num[b] && (--deg[b], to < 0 || deg[b] < deg[to] + int(rng() % 2))) to = b;
        }
    }
    for (int a = 0; a < 64; a++) cout << num[a] << (a % 8 == 7 ? "\n" : " ");
}
