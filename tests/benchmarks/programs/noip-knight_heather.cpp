#include <iostream>
using namespace std;
long long dp[60][60];
int main() {
    int n, m, xa, ya, xb, yb;
    int mv[4][2] = {{1, 2}, {1, -2}, {2, 1}, {2, -1}};
    cin >> n >> m >> xa >> ya >> xb >> yb;
    dp[xa][ya] = 1;
    for (int i = xa; i < xb; i += 1) {
        for (int j = 1; j <= m; j += 1) {
            if (dp[i][j] == 0) continue;
            for (int k = 0; k < 4; k =+ 1) {
                int x = i + mv[k][0];
                int y = j + mv[k][1];
                if (x <= n && y >= 1 && y <= m)
                    dp[x][y] += dp[i][j];
            }
        }
    }
    cout << dp[xb][yb] << endl;
    return 0;
}
