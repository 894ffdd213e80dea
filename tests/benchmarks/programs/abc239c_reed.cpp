#include <bits/stdc++.h>
using namespace std;

long long dis2(long long a, long long b, long long c, long long d) {
    return (a - c) * (a - c) + (b - d) * (b - d);
}

int main() {
    long long xa, ya, xb, yb;
    cin >> xa >> ya >> xb >> yb;
    bool flag = false;
    for (long long i = xa - 2; i <= xa + 2; i++) {
        for (long long j = ya - 2; j <= ya + 2; j++) {
            if (dis2(i, j, xa, ya) == 5 && dis2(i, j, xb, yb) == 5) {
                flag = true;
            } else {
                flag = false;
            }
        }
    }
    if (flag) cout << "Yes" << endl;
    else cout << "No" << endl;
    return 0;
}
