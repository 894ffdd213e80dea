#include <iostream>
#include <string>
using namespace std;
string rec[21][21];
int n, m, x, y;
string add(string a, string b) { // 高精度加法
    string r;
    for (int i = a.size() - 1, j = b.size() - 1, c = 0; i >= 0 || j >= 0 || c; c /= 10) {
        if (i >= 0) c += a[i--] - '0';
        if (j >= 0) c += b[j--] - '0';
        r = char(c % 10 + '0') + r;
    }
    return r;
}
string f(int i, int j) {
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    if (i > n || j > m || d == 0 || d == 5) return "0";
    if (rec[i][j] == "") rec[i][j] = i == n && j == m ? "1" : add(f(i + 1, j), f(i, j + 1));
    return rec[i][j];
}
int main() {
    cin >> n >> m >> x >> y;
    cout << f(0, 0);
}
