bool checkValidGrid(int** grid, int gridSize, int* gridColSize) {
    int hang[50], lie[50];
    if (grid[0][0] != 0) return false;
    for (int i = 0; i < gridSize; i++) {
        for (int j = 0; j < gridColSize[i]; j++) {
            hang[grid[i][j]] = i;
            lie[grid[i][j]] = j;
        }
    }
    for (int t = 1; t < gridSize * gridSize; t++) {
        int a = abs(hang[t] - hang[t - 1]);
        int b = abs(lie[t] - lie[t - 1]);
        if (!((a == 1 && b == 2) || (a == 2 && b == 1))) return false;
    }
    return true;
}
