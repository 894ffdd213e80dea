class Solution {
public:
    static constexpr int MOD = 1e9 + 7;
    int knightDialer(int n) {
        vector<vector<int>> to = {{4,6},{6,8},{7,9},{4,8},{0,3,9},{},{0,1,7},{2,6},{1,3},{2,4}};
        vector<long long> cnt(10, 1);
        for (int len = 2; len <= n; ++len) {
            vector<long long> tmp(10);
            for (int d = 0; d < 10; ++d)
                for (int e : to[d])
                    tmp[e] = (tmp[e] + cnt[d]) % MOD;
            cnt.swap(tmp);
        }
        return accumulate(cnt.begin(), cnt.end(), 0LL) % MOD;
    }
};
