class Solution {
    double memo[25][25][101] = {};
    static constexpr int D[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
public:
    double knightProbability(int n, int k, int row, int column) {
        if (k == 0) return 1;
        if (row < 0 || column < 0 || row >= n || column >= n) return 0;
        double &res = memo[row][column][k];
        if (res) return res;
        for (auto [a, b] : D) res += knightProbability(n, k - 1, row + a, column + b);
        return res /= 8;
    }
};
