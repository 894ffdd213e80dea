class Solution {
public:
    double memo[25][25][101];
    bool has[25][25][101] = {};
    int N;
    double dfs(int r, int c, int k) {
        if (k == 0) return 1;
        if (r < 0 || c < 0 || r >= N || c >= N) return 0;
        if (has[r][c][k]) return memo[r][c][k];
        double p = dfs(r + 1, c + 2, k - 1) + dfs(r + 1, c - 2, k - 1)
                 + dfs(r - 1, c + 2, k - 1) + dfs(r - 1, c - 2, k - 1)
                 + dfs(r + 2, c + 1, k - 1) + dfs(r + 2, c - 1, k - 1)
                 + dfs(r - 2, c + 1, k - 1) + dfs(r - 2, c - 1, k - 1);
        has[r][c][k] = true;
        return memo[r][c][k] = p / 8;
    }
    double knightProbability(int n, int k, int row, int column) {
        N = n;
        return dfs(row, column, k);
    }
};
