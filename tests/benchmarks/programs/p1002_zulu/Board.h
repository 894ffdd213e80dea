#pragma once
class Board {
public:
    Board(int x, int y) : hx(x), hy(y) {}
    long long count(int n, int m) const;
private:
    bool guarded(int x, int y) const;
    int hx, hy;
};
