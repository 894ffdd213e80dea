#include <iostream>
#include "horse.h"
using namespace std;

long long f[25];

int main()
{
    int n, m, hx, hy;
    cin >> n >> m >> hx >> hy;
    f[0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
        {
            if (!safe(i, j, hx, hy)) f[j] = 0;
            else if (j > 0) f[j] += f[j - 1];
        }
    cout << f[m] << endl;
    return 0;
}
