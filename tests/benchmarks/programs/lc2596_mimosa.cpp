class Solution {
public:
    bool checkValidGrid(vector<vector<int>>& grid) {
        n = grid.size();
        return follow(grid, 0, 0, 0);
    }
private:
    int n;
    bool follow(vector<vector<int>>& g, int i, int j, int want) {
        if (g[i][j] != want) return false;
        if (want == n * n - 1) return true;
        int di[] = {-2, -2, -1, -1, 1, 1, 2, 2}, dj[] = {-1, 1, -2, 2, -2, 2, -1, 1};
        for (int k = 0; k < 8; ++k) {
            int x = i + di[k], y = j + dj[k];
            if (x > 0 && y > 0 && x < n && y < n && follow(g, x, y, want + 1)) return true;
        }
        return false;
    }
};
