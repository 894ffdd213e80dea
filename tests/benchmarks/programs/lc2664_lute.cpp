class Solution {
public:
    vector<vector<int>> tourOfKnight(int m, int n, int r, int c) {
        vector<vector<int>> ans(m, vector<int>(n, -1));
        int dirs[9] = {-2, -1, 2, 1, -2, 1, 2, -1, -2};
        function<bool(int, int, int)> go = [&](int i, int j, int k) {
            ans[i][j] = k;
            if (k == m * n - 1) return true;
            for (int t = 0; t < 8; t++) {
                int x = i + dirs[t], y = j + dirs[t + 1];
                if (x >= 0 && x < m && y >= 0 && y < n && ans[x][y] < 0 && go(x, y, k + 1))
                    return true;
            }
            ans[i][j] = -1;
            return false;
        };
        go(r, c, 0);
        return ans;
    }
};
