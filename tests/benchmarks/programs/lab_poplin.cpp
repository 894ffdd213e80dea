#include <iostream>
#include <cstdio>
using namespace std;
int chess[8][8];
int xx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int yy[8] = {1, 2, 2, 1, -1, -2, -2, -1};

bool legal(int x, int y)
{
    return x >= 0 && x <= 7 && y >= 0 && y <= 7 && chess[x][y] == 0;
}

bool walk(int x, int y, int k)
{
    chess[x][y] = k;
    if (k == 64) return true;
    int way[8];
    for (int i = 0; i < 8; i++)
    {
        way[i] = legal(x + xx[i], y + yy[i]) ? 0 : -1;
        for (int j = 0; j < 8 && way[i] >= 0; j++)
            if (legal(x + xx[i] + xx[j], y + yy[i] + yy[j])) way[i]++;
    }
    for (int w = 0; w < 8; w++)
        for (int i = 0; i < 8; i++)
            if (way[i] == w && walk(x + xx[i], y + yy[i], k + 1)) return true;
    chess[x][y] = 0;
    return false;
}

int main()
{
    int x, y;
    while (true)
    {
        cout << "输入起点 x y (0-7)，输入 -1 -1 结束：";
        if (!(cin >> x >> y) || x == -1) break;
        if (!walk(x, y, 1))
        {
            cout << "找不到路线" << endl;
            continue;
        }
        for (int i = 0; i < 8; i++)
        {
            for (int j = 0; j < 8; j++) printf("%-4d", chess[i][j]);
            printf("\n");
        }
    }
    return 0;
}
