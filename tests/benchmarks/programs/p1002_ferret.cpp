#include <bits/stdc++.h>
using namespace std;
int hx, hy;
long long solve(int i, int j, map<int, long long> memo) {
    if (i < 0 || j < 0 || (i == hx && j == hy) || abs((i - hx) * (j - hy)) == 2) return 0;
    if (!i && !j) return 1;
    if (memo.count(i * 100 + j)) return memo[i * 100 + j];
    long long r = solve(i - 1, j, memo) + solve(i, j - 1, memo);
    memo[i * 100 + j] = r;
    return r;
}
int main() {
    int n, m;
    map<int, long long> memo;
    cin >> n >> m >> hx >> hy;
    cout << solve(n, m, memo) << endl;
}
