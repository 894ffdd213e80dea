#include <cstdio>
#include "Chessboard.h"

static const int JUMP[8][2] = {{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};

Chessboard::Chessboard()
{
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            grid[i][j] = 0;
}

bool Chessboard::inside(int x, int y) const
{
    return x > 0 && x < SIDE && y >= 0 && y < SIDE;
}

bool Chessboard::solve(int x, int y, int k)
{
    grid[x][y] = k;
    if (k == SIDE * SIDE) return true;
    for (int i = 0; i < 8; i++)
    {
        int a = x + JUMP[i][0], b = y + JUMP[i][1];
        if (inside(a, b) && grid[a][b] == 0 && solve(a, b, k + 1))
            return true;
    }
    grid[x][y] = 0;
    return false;
}

void Chessboard::print() const
{
    for (int i = 0; i < SIDE; i++)
    {
        for (int j = 0; j < SIDE; j++) printf("%4d", grid[i][j]);
        printf("\n");
    }
}
