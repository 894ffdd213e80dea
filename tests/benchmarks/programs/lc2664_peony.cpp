class Solution {
private:
    int rows, cols;
    vector<vector<int>> board, result;
    const int mx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
    const int my[8] = {2, -2, 2, -2, 1, -1, 1, -1};

    void search(int x, int y, int cnt)
    {
        if (!result.empty()) return;
        if (x < 0 || y < 0 || x >= rows || y >= cols || board[x][y] >= 0) return;
        board[x][y] = cnt;
        if (cnt + 1 == rows * cols) result = board;
        for (int i = 0; i < 8; i++) search(x + mx[i], y + my[i], cnt + 1);
        board[x][y] = -1;
    }

public:
    vector<vector<int>> tourOfKnight(int m, int n, int r, int c)
    {
        rows = m;
        cols = n;
        result.clear();
        board.assign(m, vector<int>(n, -1));
        search(r, c, 0);
        return result;
    }
};
