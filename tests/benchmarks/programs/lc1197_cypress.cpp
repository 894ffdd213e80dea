class Solution {
    bool seen[320][320] = {};
    int dx[8] = {2, 2, 1, 1, -1, -1, -2, -2};
    int dy[8] = {1, -1, 2, -2, 2, -2, 1, -1};
public:
    int minKnightMoves(int x, int y) {
        x = abs(x);
        y = abs(y);
        vector<pair<int, int>> cur = {{0, 0}};
        seen[5][5] = true;
        for (int step = 0; !cur.empty(); step++) {
            vector<pair<int, int>> nxt;
            for (auto p : cur) {
                if (p.first == x && p.second == y) return step;
                for (int k = 0; k < 8; k++) {
                    int nx = p.first + dx[k], ny = p.second + dy[k];
                    if (nx < 0 || ny < 0) continue;
                    if (nx > 305 || ny > 305 || seen[nx + 5][ny + 5]) continue;
                    seen[nx + 5][ny + 5] = true;
                    nxt.push_back({nx, ny});
                }
            }
            cur = nxt;
        }
        return -1;
    }
};
