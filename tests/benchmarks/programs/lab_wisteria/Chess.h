#ifndef CHESS_H
#define CHESS_H

const int SIDE = 8;

class Chess
{
public:
    Chess();
    bool Travel(int x, int y, int step);
    void Display();
private:
    int a[SIDE + 1][SIDE + 1];
    bool Legal(int x, int y);
    int Ways(int x, int y);
};

#endif
