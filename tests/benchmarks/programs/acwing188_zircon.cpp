#include <bits/stdc++.h>
using namespace std;
using P = pair<int, int>;
int main() {
    int c, r;
    cin >> c >> r;
    set<P> grass;
    P cow, hay;
    for (int k = 0; k < c * r; k++) {
        char ch;
        cin >> ch;
        switch (ch) {
        case 'H': hay = {k / c, k % c}; break;
        case 'K': cow = {k / c, k % c}; // fall through
        case '.': grass.emplace(k / c, k % c);
        }
    }
    function<int(vector<P>)> spread = [&](vector<P> from) {
        if (!grass.count(cow)) return 0;
        vector<P> to;
        for (P p : from)
            for (int a : {1, -1, 2, -2})
                for (int b : {2 / a, -2 / a})
                    if (grass.erase({p.first + a, p.second + b})) to.push_back({p.first + a, p.second + b});
        return spread(to) + 1;
    };
    cout << spread({hay}) << endl;
}
