int minKnightMoves(int x, int y) {
    x = abs(x), y = abs(y);
    if (x < y) return minKnightMoves(y, x);
    if (x == 1 && y == 0) return 3;
    if (x == 2 && y == 2) return 4;
    int n = fmax(ceil(x / 2.0), ceil((x + y) / 3.0));
    return n + ((n ^ x ^ y) & 1);
}
