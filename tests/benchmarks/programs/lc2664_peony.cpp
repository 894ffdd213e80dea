class Solution {
public:
    vector<vector<int>> tourOfKnight(int m, int n, int r, int c) {
        vector<vector<int>> board(m, vector<int>(n, -1));
        function<bool(int, int, int)> visit = [&](int i, int j, int t) -> bool {
            if (i < 0 || j < 0 || i >= m || j >= n || board[i][j] >= 0) return false;
            board[i][j] = t;
            if (t + 1 == m * n) return true;
            for (int a : {-2, -1, 1, 2})
                if (visit(i + a, j + 2 / a, t + 1) || visit(i + a, j - 2 / a, t + 1)) return true;
            return false;
        };
        visit(r, c, 0);
        return board;
    }
};
