#include <iostream>
#include "Chess.h"
using namespace std;

int main()
{
    Chess c;
    int x, y;
    cout << "请输入马的起点（行 列，1到8）：" << endl;
    cin >> x >> y;
    if (c.Travel(x, y, 1))
        c.Display();
    else
        cout << "失败" << endl;
    return 0;
}
