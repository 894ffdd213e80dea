#include <iostream>
#include <vector>
#include <queue>
using namespace std;
int px[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int py[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int main()
{
    int t;
    cin >> t;
    for (int cas = 0; cas < t; cas++)
    {
        int n, x0, y0, x2, y2;
        cin >> n >> x0 >> y0 >> x2 >> y2;
        vector<vector<int> > d(n, vector<int>(n, 0));
        queue<int> qx, qy;
        qx.push(x0);
        qy.push(y0);
        d[x0][y0] = 1;
        while (d[x2][y2] == 0)
        {
            int x = qx.front(), y = qy.front();
            qx.pop();
            qy.pop();
            int k = 0;
            while (k < 8)
            {
                int a = x + px[k], b = y + py[k];
                if (a < 0 || b < 0 || a >= n || b >= n)
                    continue; //出界
                if (d[a][b] == 0)
                {
                    d[a][b] = d[x][y] + 1;
                    qx.push(a);
                    qy.push(b);
                }
                k++;
            }
        }
        cout << d[x2][y2] - 1 << endl;
    }
    return 0;
}
