#include <iostream>
#include "Chessboard.h"
using namespace std;

int main()
{
    int x, y;
    cout << "欢迎使用马踏棋盘程序" << endl;
    cout << "请输入起点(0-4)：";
    cin >> x >> y;
    Chessboard cb;
    if (cb.solve(x, y, 1))
        cb.print();
    else
        cout << "该起点无解" << endl;
    return 0;
}
