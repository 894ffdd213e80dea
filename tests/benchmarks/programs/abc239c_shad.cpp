#include <bits/stdc++.h>
using namespace std;
int main()
{
    long long a, b, c, d;
    cin >> a >> b >> c >> d;
    bool yes = false;
    for (int i = -2; i < 2; i++)
    {
        for (int j = -2; j <= 2; j++)
        {
            if (i * i + j * j != 5)
                continue;
            long long u = llabs(a + i - c);
            long long v = llabs(b + j - c);
            if ((u == 1 && v == 2) || (u == 2 && v == 1))
                yes = true;
        }
    }
    if (yes)
        cout << "Yes" << endl;
    else
        cout << "No" << endl;
    return 0;
}
