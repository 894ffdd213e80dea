class Solution {
public:
    const int mod = 1e9 + 7;
    int knightDialer(int n) {
        vector<vector<int>> to = {{4, 6}, {6, 8}, {7, 9}, {4, 8}, {0, 3, 9},
                                  {}, {0, 1, 7}, {2, 6}, {1, 3}, {2, 4}};
        vector<vector<int>> dp(n + 1, vector<int>(10, 0));
        for (int j = 0; j <= 9; j++) dp[1][j] = 1;
        for (int i = 2; i <= n; i++) {
            for (int j = 0; j <= 9; j++) {
                for (int p : to[j]) {
                    dp[i][j] = (dp[i][j] + dp[i - 1][p]) % mod;
                }
            }
        }
        int res = 0;
        for (int j = 0; j <= 9; j++) {
            res += dp[n][j];
        }
        return res % mod;
    }
};
