class Solution {
public:
    bool checkValidGrid(vector<vector<int>>& grid) {
        int n = grid.size();
        vector<int> r(n * n), c(n * n);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                r[grid[i][j]] = i;
                c[grid[i][j]] = j;
            }
        }
        for (int t = 0; t + 1 < n * n; t++) {
            int h = abs(r[t] - r[t + 1]), w = abs(c[t] - c[t + 1]);
            if (!((h == 1 && w == 2) || (h == 2 && w == 1))) {
                return false;
            }
        }
        return true;
    }
};
