#include <iostream>
using namespace std;
const int MOD = 1000000007;
long long power(long long a, int e) {
    long long r = 1;
    for (; e; e /= 2, a = a * a % MOD)
        if (e % 2) r = r * a % MOD;
    return r;
}
int main() {
    int x, y;
    cin >> x >> y;
    int a = (2 * x - y) / 3, b = (2 * y - x) / 3;
    if ((x + y) % 3 || a < 0 || b < 0) {
        cout << 0 << endl;
        return 0;
    }
    int top = 1, bottom = 1;
    for (int i = 1; i <= a; i++) {
        top = top * (b + i) % MOD;
        bottom = bottom * i % MOD;
    }
    cout << top * power(bottom, MOD - 2) % MOD << endl;
}
