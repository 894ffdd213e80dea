class Solution {
public:
    bool checkValidGrid(vector<vector<int>>& grid) {
        int n = grid.size();
        map<int, pair<int, int>> where;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                where[grid[i][j]] = {i, j};
        pair<int, int> last = where[0];
        for (int k = 1; k < n * n; k++) {
            pair<int, int> now = where[k];
            if (abs((now.first - last.first) * (now.second - last.second)) != 2)
                return false;
            last = now;
        }
        return true;
    }
};
