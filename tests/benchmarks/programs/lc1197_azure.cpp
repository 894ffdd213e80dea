class Solution {
public:
    int minKnightMoves(int x, int y) {
        x = abs(x);
        y = abs(y);
        // 对称，只看第一象限，坐标整体加2
        vector<vector<int>> dist(x + 7, vector<int>(y + 7, -1));
        int d[8][2] = {{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
        queue<pair<int, int>> q;
        q.emplace(2, 2);
        dist[2][2] = 0;
        while (!q.empty()) {
            auto [a, b] = q.front();
            q.pop();
            if (a == x + 2 && b == y + 2) return dist[a][b];
            for (auto& e : d) {
                int u = a + e[0], v = b + e[1];
                if (u < 0 || v < 0 || u > x + 6 || v > y + 6 || dist[u][v] != -1) continue;
                dist[u][v] = dist[a][b] + 1;
                q.emplace(u, v);
            }
        }
        return -1;
    }
};
