#include <iostream>
#include <stack>
#include <cstdlib>
using namespace std;

struct Pos
{
    int x, y;
    bool tried[8];
};
int n, m;
int a[20][20];
int ox[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int oy[8] = {2, 1, -1, -2, -2, -1, 1, 2};

bool check(int x, int y)
{
    return x >= 0 && x < n && y >= 0 && y < m && a[x][y] == 0;
}

int main()
{
    Pos p = {};
    cout << "请输入棋盘的行数和列数：";
    cin >> n >> m;
    cout << "请输入起点的行和列（从0开始）：";
    cin >> p.x >> p.y;
    stack<Pos> s;
    s.push(p);
    a[p.x][p.y] = 1;
    while (!s.empty() && (int)s.size() < n * m)
    {
        Pos &t = s.top();
        int best = -1, bestNum = 0;
        for (int i = 0; i < 8; i++)
        {
            int x = t.x + ox[i], y = t.y + oy[i];
            if (t.tried[i] || !check(x, y)) continue;
            int num = 0;
            for (int j = 0; j < 8; j++)
                if (check(x + ox[j], y + oy[j])) num += 1000;
            num -= abs(2 * x - n + 1) + abs(2 * y - m + 1);   //靠边的先走
            if (best < 0 || num < bestNum)
            {
                best = i;
                bestNum = num;
            }
        }
        if (best < 0)
        {
            a[t.x][t.y] = 0;
            s.pop();
        }
        else
        {
            t.tried[best] = true;
            Pos q = {};
            q.x = t.x + ox[best];
            q.y = t.y + oy[best];
            s.push(q);
            a[q.x][q.y] = s.size();
        }
    }
    if (s.empty())
        cout << "不存在这样的路径" << endl;
    else
        for (int i = 0; i < n; i++)
        {
            for (int j = 0; j < m; j++) cout << a[i][j] << "\t";
            cout << endl;
        }
    system("pause");
    return 0;
}
