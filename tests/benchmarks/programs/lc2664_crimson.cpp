class Solution {
private:
    vector<vector<int>> board;
    int rows, cols;
    const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    const int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};

    bool backtrack(int x, int y, int cnt) {
        if (cnt == rows * cols) return true;
        for (int i = 0; i < 8; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || nx >= rows) continue;
            if (ny < 0 || ny >= rows) continue;
            if (board[nx][ny] != -1) continue;
            board[nx][ny] = cnt;
            if (backtrack(nx, ny, cnt + 1)) return true;
            board[nx][ny] = -1;
        }
        return false;
    }
public:
    vector<vector<int>> tourOfKnight(int m, int n, int r, int c) {
        rows = m;
        cols = n;
        board.assign(m, vector<int>(n, -1));
        board[r][c] = 0;
        backtrack(r, c, 1);
        return board;
    }
};
