#include <bits/stdc++.h>
using namespace std;
int p, q;
string tour(int last, int mask) {
    string me{char('A' + last / p), char('1' + last % p)};
    if (mask + 1 == 1 << p * q) return me;
    for (int k = max(0, last - 2 * p - 1); k < min(p * q, last + 2 * p + 2); k++)
        if (!(mask >> k & 1) && abs((k / p - last / p) * (k % p - last % p)) == 2) {
            string rest = tour(k, mask | 1 << k);
            if (rest != "") return me + rest;
        }
    return "";
}
int main() {
    map<pair<int, int>, string> known;
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        cin >> p >> q;
        string &s = known[{p, q}];
        for (int k = 0; k < p * q && s.empty(); k++) s = tour(k, 1 << k);
        if (s.empty()) s = "impossible";
        cout << "Scenario #" << i << ":\n" << s << "\n\n";
    }
}
