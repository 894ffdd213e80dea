#ifndef HORSE_H
#define HORSE_H

const int kx[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int ky[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

struct Horse {
    int x, y;
    // 卒不能走的点
    bool control(int i, int j) {
        for (int k = 0; k < 8; k++) {
            if (x + kx[k] == i && y + ky[k] == j) return true;
        }
        return false;
    }
};

#endif
