class Solution {
public:
    bool checkValidGrid(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0]) return false;
        unordered_map<int, pair<int, int>> pos;
        for (int i = 0; i < n; ++i)
            for (int j = 0; j < n; ++j)
                pos[grid[i][j]] = {i, j};
        for (int k = 1; k < n * n; ++k) {
            int a = pos[k].first - pos[k - 1].first;
            int b = pos[k].second - pos[k - 1].second;
            if (a * a + b * b != 5) return false;
        }
        return true;
    }
};
