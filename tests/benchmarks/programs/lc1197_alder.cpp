class Solution {
public:
    int minKnightMoves(int x, int y) {
        // 对称，只看第一象限，留一点边
        x = abs(x) + 4;
        y = abs(y) + 4;
        vector<vector<int>> d(x + 5, vector<int>(y + 5, -1));
        int dir[8][2] = {{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
        queue<pair<int,int>> q;
        q.emplace(4, 4);
        d[4][4] = 0;
        while (d[x][y] < 0) {
            auto [i, j] = q.front();
            q.pop();
            for (auto& t : dir) {
                int a = i + t[0], b = j + t[1];
                if (a < 0 || b < 0 || a > x + 4 || b > y + 4 || d[a][b] >= 0) continue;
                d[a][b] = d[i][j] + 1;
                q.emplace(a, b);
            }
        }
        return d[x][y];
    }
};
