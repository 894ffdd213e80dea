#include "Board.h"
#include <cstdlib>
#include <vector>
bool Board::guarded(int x, int y) const {
    return (x == hx && y == hy) || std::abs((x - hx) * (y - hy)) == 2;
}
long long Board::count(int n, int m) const {
    std::vector<std::vector<int>> f(n + 2, {0});
    for (auto &row : f) row.resize(m + 2);
    f[0][1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (!guarded(i, j)) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
    return f[n + 1][m + 1];
}
