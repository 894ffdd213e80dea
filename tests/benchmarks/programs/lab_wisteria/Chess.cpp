#include "Chess.h"
#include <iostream>
#include <iomanip>
#include <map>
using namespace std;

static int tx[8] = { 2, 1, -1, -2, -2, -1, 1, 2 };
static int ty[8] = { 1, 2, 2, 1, -1, -2, -2, -1 };

Chess::Chess()
{
    for (int i = 0; i <= SIDE; i++)
        for (int j = 0; j <= SIDE; j++)
            a[i][j] = 0;
}

bool Chess::Legal(int x, int y)
{
    return x >= 1 && x <= SIDE && y >= 1 && y <= SIDE && a[x][y] == 0;
}

int Chess::Ways(int x, int y)
{
    int n = 0;
    for (int i = 0; i < 8; i++)
        if (Legal(x + tx[i], y + ty[i])) n++;
    return n;
}

bool Chess::Travel(int x, int y, int step)
{
    a[x][y] = step;
    if (step == SIDE * SIDE) return true;
    multimap<int, int> order;   //按出口数自动排好序
    for (int i = 0; i < 8; i++)
        if (Legal(x + tx[i], y + ty[i]))
            order.insert(make_pair(Ways(x + tx[i], y + ty[i]), i));
    for (auto it = order.begin(); it != order.end(); ++it)
        if (Travel(x + tx[it->second], y + ty[it->second], step + 1)) return true;
    a[x][y] = 0;
    return false;
}

void Chess::Display()
{
    for (int i = 1; i <= SIDE; i++)
    {
        for (int j = 1; j < SIDE; j++)
            cout << setw(4) << a[i][j];
        cout << endl;
    }
}
