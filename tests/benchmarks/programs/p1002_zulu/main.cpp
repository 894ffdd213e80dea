#include <iostream>
#include "Board.h"
int main() {
    int n, m, x, y;
    std::cin >> n >> m >> x >> y;
    std::cout << Board(x, y).count(n, m) << std::endl;
}
