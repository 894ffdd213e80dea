bool checkValidGrid(int** grid, int gridSize, int* gridColSize) {
    int d[8][2] = {{-1,-2},{-2,-1},{-2,1},{-1,2},{1,2},{2,1},{2,-1},{1,-2}};
    int x = 0, y = 0;
    if (grid[0][0] != 0)
        return false;
    for (int num = 1; num < gridSize * gridSize; num++) {
        int k;
        for (k = 0; k < 8; k++) {
            int p = x + d[k][0];
            int q = y + d[k][1];
            if (p >= 0 && q >= 0 && p < gridSize && q < gridSize && grid[p][q] == num) {
                x = p;
                y = q;
                break;
            }
        }
        if (k == 8)
            return false;
    }
    return true;
}
