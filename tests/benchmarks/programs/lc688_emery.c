double knightProbability(int n, int k, int row, int column) {
    static double f[101][25][25];
    int fx[8] = {1, 1, 2, 2, -1, -1, -2, -2};
    int fy[8] = {2, -2, 1, -1, 2, -2, 1, -1};
    memset(f, 0, sizeof(f));
    f[0][row][column] = 1;
    for (int s = 0; s < k; s++) {
        for (int i = 0; i < n * n; i++) {
            for (int d = 0; d < 8; d++) {
                int x = i / n + fx[d], y = i % n + fy[d];
                if (x >= 0 && x < n && y >= 0 && y < n)
                    f[s + 1][x][y] += f[s][i / n][i % n] * 0.125;
            }
        }
    }
    double sum = 0;
    for (int i = 0; i < n * n; i++)
        sum += f[k][i / n][i % n];
    return sum;
}
