#include <iostream>
#include "horse.h"
using namespace std;

long long dp[22][22];

int main() {
    int n, m;
    Horse h;
    cin >> n >> m >> h.x >> h.y;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (h.control(i, j)) continue;
            if (i == 0 && j == 0) dp[i][j] = 1;
            if (i > 0) dp[i][j] += dp[i - 1][j];
            if (j > 0) dp[i][j] += dp[i][j - 1];
        }
    }
    cout << dp[n][m] << endl;
    return 0;
}
