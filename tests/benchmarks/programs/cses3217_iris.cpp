#include <bits/stdc++.h>
using namespace std;

// 找规律
int f(int x, int y, int n) {
    if (x < y) swap(x, y);
    if (x == 1 && y == 0) return 3;
    if (x == y && (x == 1 || x == 2)) return 4;
    if (n == 4 && x == 3 && y == 0) return 5;
    int k = max((x + 1) / 2, (x + y + 2) / 3);
    return k + (k + x + y) % 2;
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        string line;
        for (int j = 0; j < n; j++) {
            line += to_string(f(i, j, n));
            line += " \n"[j == n - 1];
        }
        fputs(line.c_str(), stdout);
    }
    return 0;
}
