#include <iostream>
#include <iomanip>
using namespace std;
int table[8][8];
int stepX[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int stepY[8] = {2, 1, -1, -2, -2, -1, 1, 2};

bool isFree(int x, int y)
{
    return 0 <= x && x < 8 && 0 <= y && y < 8 && table[x][y] == 0;
}

bool solve(int x, int y, int no)
{
    table[x][y] = no;
    if (no == 64) return true;
    int out[8];
    for (int i = 0; i < 8; i++)
    {
        out[i] = isFree(x + stepX[i], y + stepY[i]) ? 0 : -1;
        for (int j = 0; j < 8 && out[i] >= 0; j++)
            out[i] += isFree(x + stepX[i] + stepX[j], y + stepY[i] + stepY[j]);
    }
    for (int want = 0; want < 8; want++)
        for (int i = 0; i < 8; i++)
            if (out[i] == want && solve(x + stepX[i], y + stepY[i], no + 1)) return true;
    table[x][y] = 0;
    return false;
}

int main()
{
    char again = 'n';
    do
    {
        int x, y;
        cout << "请输入马的初始坐标（0到7）：" << endl;
        cin >> x >> y;
        if (solve(x, y, 1))
        {
            for (int i = 0; i < 8; i++)
            {
                for (int j = 0; j < 8; j++) cout << setw(3) << table[i][j];
                cout << endl;
            }
        }
        else cout << "找不到路线" << endl;
        cout << "还要再试一次吗(y/n)：";
        cin >> again;
    } while (cin && again == 'y');
    return 0;
}
