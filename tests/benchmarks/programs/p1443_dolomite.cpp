#include <iostream>
#include <iomanip>
#include <queue>
#include <vector>
using namespace std;

const int dr[] = {2, 1, -1, -2, -2, -1, 1, 2};
const int dc[] = {1, 2, 2, 1, -1, -2, -2, -1};

// 判断这个点能不能走
bool canGo(vector<vector<int>> board, int r, int c) {
    int rows = board.size(), cols = board[0].size();
    if (r < 0 || r >= rows) return false;
    if (c < 0 || c >= cols) return false;
    return board[r][c] == -1;
}

int main() {
    int n, m, r0, c0;
    cin >> n >> m >> r0 >> c0;
    vector<vector<int>> board(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    q.push({r0 - 1, c0 - 1});
    board[r0 - 1][c0 - 1] = 0;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (int k = 0; k < 8; k++) {
            if (canGo(board, r + dr[k], c + dc[k])) {
                board[r + dr[k]][c + dc[k]] = board[r][c] + 1;
                q.push({r + dr[k], c + dc[k]});
            }
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cout << left << setw(5) << board[i][j];
        cout << endl;
    }
    return 0;
}
