class Solution {
public:
    int knightDialer(int n) {
        const int mod = 1000000007;
        int dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
        vector<array<long long, 12>> dp(n + 1);
        for (int p = 0; p < 12; p++) dp[1][p] = (p != 9 && p != 11);
        for (int i = 2; i <= n; i++) {
            for (int p = 0; p < 12; p++) {
                if (p == 9 || p == 11) continue; // *和#
                for (int k = 0; k < 8; k++) {
                    int x = p / 3 + dx[k], y = p % 3 + dy[k];
                    if (x < 0 || x > 3 || y < 0 || y > 2) continue;
                    dp[i][p] = (dp[i][p] + dp[i - 1][x * 3 + y]) % mod;
                }
            }
        }
        long long res = 0;
        for (int p = 0; p < 12; p++) res += dp[n][p];
        return res;
    }
};
