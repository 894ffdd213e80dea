#include <bits/stdc++.h>
using namespace std;
struct State { char c; int r, n; };
int mc[8] = {1, 1, -1, -1, 2, 2, -2, -2};
int mr[8] = {2, -2, 2, -2, 1, -1, 1, -1};
bool ok(State s) {
    if (s.c < 'a' || s.c > 'h') return false;
    if (s.r < 1 || s.r >= 8) return false;
    return true;
}
int main() {
    char c1, c2;
    int r1, r2;
    while (cin >> c1 >> r1 >> c2 >> r2) {
        bool been[8][9] = {};
        int ans = 0;
        queue<State> q;
        q.push({c1, r1, 0});
        while (!q.empty()) {
            State s = q.front();
            q.pop();
            if (s.c == c2 && s.r == r2) {
                ans = s.n;
                break;
            }
            for (int i = 0; i < 8; i++) {
                State t = s;
                t.c += mc[i];
                t.r += mr[i];
                t.n++;
                if (ok(t) && !been[t.c - 'a'][t.r]) {
                    been[t.c - 'a'][t.r] = true;
                    q.push(t);
                }
            }
        }
        printf("To get from %c%d to %c%d takes %d knight moves\n", c1, r1, c2, r2, ans);
    }
    return 0;
}
