double knightProbability(int n, int k, int row, int column) {
    int a[8] = {1, 1, -1, -1, 2, 2, -2, -2};
    int b[8] = {2, -2, 2, -2, 1, -1, 1, -1};
    double now[25][25] = {0};
    double next[25][25] = {0};
    now[row][column] = 1.0;
    for (int s = 0; s < k; s++) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                for (int t = 0; t < 8; t++) {
                    int x = i + a[t], y = j + b[t];
                    if (x >= 0 && x < n && y >= 0 && y < n)
                        next[x][y] += now[i][j] / 8.0;
                }
            }
        }
        memcpy(now, next, sizeof(now));
    }
    double sum = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            sum += now[i][j];
    return sum;
}
