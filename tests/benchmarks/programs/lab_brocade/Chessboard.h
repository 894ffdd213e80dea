#ifndef CHESSBOARD_H
#define CHESSBOARD_H

const int SIDE = 5;

class Chessboard
{
public:
    Chessboard();
    bool solve(int x, int y, int k);
    void print() const;
private:
    bool inside(int x, int y) const;
    int grid[SIDE][SIDE];
};

#endif
