#include <iostream>
#include <iomanip>
using namespace std;
template <class T> struct MyQueue {
    T *data; int l = 0, r = 0;
    MyQueue(int n) { data = new T[n]; }
    ~MyQueue() { delete[] data; }
    void operator<<(T v) { data[r++] = v; }
    bool operator>>(T &v) { return l < r && (v = data[l++], true); }
};
int fa[401 << 9];
int depth(int p) { return fa[p] == p ? 0 : depth(fa[p]) + 1; }
int main() {
    int n, m, x, y, p;
    cin >> n >> m >> x >> y;
    MyQueue<int> q(n * m);
    q << (fa[x << 9 | y] = x << 9 | y);
    while (q >> p)
        for (int i = 0, a = 1, b = 2; i < 8; i++) {
            x = (p >> 9) + a, y = (p & 511) + b;
            if (x > 0 && y > 0 && x <= n && y <= m && !fa[x << 9 | y]) fa[x << 9 | y] = p, q << (x << 9 | y);
            if (i % 2) a = -a; else swap(a, b);
        }
    for (x = 1; x <= n; x++, cout << "\n")
        for (y = 1; y <= m; y++) cout << left << setw(5) << (fa[x << 9 | y] ? depth(x << 9 | y) : -1);
}
