#include <iostream>
using namespace std;
int main() {
    long long a, b, c, d;
    cin >> a >> b >> c >> d;
    unsigned long long s = (a - c) * (a - c);
    s += (b - d) * (b - d);
    bool yes = false;
    for (unsigned k : {2, 4, 10, 16, 18, 20}) yes |= s == k;
    cout << (yes ? "Yes" : "No") << endl;
}
