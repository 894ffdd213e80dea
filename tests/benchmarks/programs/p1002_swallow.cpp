#include <bits/stdc++.h>
using namespace std;
long long f[25];   //滚动数组
int n, m, a, b;
bool eat(int x, int y)
{
    int p = abs(x - a), q = abs(y - b);
    if (p == 0 && q == 0) return true;
    if (p == 1 && q == 2) return true;
    if (p == 2 && q == 1) return true;
    return false;
}
int main()
{
    cin >> n >> m >> b >> a;
    f[0] = 1;
    for (int i = 0; i <= n; i++)
    {
        for (int j = 0; j <= m; j++)
        {
            if (eat(i, j))
            {
                continue;
            }
            if (j > 0) f[j] += f[j - 1];
        }
    }
    cout << f[m] << endl;
    return 0;
}
