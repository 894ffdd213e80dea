class Solution {
    bool seen[310][310];
    int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};
    int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
public:
    int minKnightMoves(int x, int y) {
        if (x < 0) x = -x;
        if (y < 0) y = -y;
        memset(seen, 0, sizeof(seen));
        queue<pair<int,int>> que;
        que.push({0, 0});
        seen[2][2] = true;
        int step = 0;
        while (!que.empty()) {
            int sz = que.size();
            while (sz--) {
                int cx = que.front().first, cy = que.front().second;
                que.pop();
                if (cx == x && cy == y) return step;
                for (int i = 0; i < 8; i++) {
                    int nx = cx + dx[i], ny = cy + dy[i];
                    if (nx < 0 || ny < 0) continue;
                    if (nx > x + 3 || ny > y + 3) continue;
                    if (seen[nx + 2][ny + 2]) continue;
                    seen[nx + 2][ny + 2] = true;
                    que.push({nx, ny});
                }
            }
            step++;
        }
        return -1;
    }
};
