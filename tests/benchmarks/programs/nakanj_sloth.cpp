#include <bits/stdc++.h>
using namespace std;
const int MAXN = 5005;
int lev[MAXN][MAXN];
int fx[] = {1, 1, -1, -1, 2, 2, -2, -2}, fy[] = {2, -2, 2, -2, 1, -1, 1, -1};
int main() {
    int tc;
    scanf("%d", &tc);
    while (tc--) {
        char s[4], t[4];
        scanf("%s %s", s, t);
        memset(lev, -1, sizeof(lev));
        queue<pair<int, int>> q;
        q.push({s[0], s[1]});
        lev[s[0]][s[1]] = 0;
        while (lev[t[0]][t[1]] < 0) {
            int x = q.front().first, y = q.front().second;
            q.pop();
            for (int k = 0; k < 8; k++) {
                int a = x + fx[k], b = y + fy[k];
                if (a >= 'a' && a <= 'h' && b >= '1' && b <= '8' && lev[a][b] < 0) {
                    lev[a][b] = lev[x][y] + 1;
                    q.push({a, b});
                }
            }
        }
        printf("%d\n", lev[t[0]][t[1]]);
    }
}
