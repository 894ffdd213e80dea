class Solution {
public:
    int knightDialer(int n) {
        const int MOD = 1000000007;
        vector<string> from = {"46", "68", "79", "48", "039", "", "017", "26", "13", "24"};
        vector<long long> dp(10, 1);
        while (--n) {
            vector<long long> nd(10);
            for (int d = 0; d < 10; d++)
                for (char c : from[d]) nd[d] = (nd[d] + dp[c - '0']) % MOD;
            dp = move(nd);
        }
        return accumulate(dp.begin(), dp.end(), 0) % MOD;
    }
};
