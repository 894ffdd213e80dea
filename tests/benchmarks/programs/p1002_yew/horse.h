#ifndef HORSE_H
#define HORSE_H

const int CX[8] = {1, 1, -1, -1, 2, 2, -2, -2};
const int CY[8] = {2, -2, 2, -2, 1, -1, 1, -1};

// 卒能不能走到(x,y)，马在(hx,hy)
inline bool safe(int x, int y, int hx, int hy)
{
    for (int i = 0; i < 8; i++)
        if (x == hx + CX[i] && y == hy + CY[i])
            return false;
    return true;
}

#endif
