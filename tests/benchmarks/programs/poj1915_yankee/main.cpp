#include <iostream>
#include <vector>
#include "LinkQueue.h"
using namespace std;
struct Sq { int x, y; };
int main() {
    int t, n;
    Sq s, e, hop[] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
    for (cin >> t; t > 0; t--) {
        cin >> n >> s.x >> s.y >> e.x >> e.y;
        vector<vector<int>> d(n, vector<int>(n, -1));
        LinkQueue<Sq> q;
        d[s.x][s.y] = 0;
        q.EnQueue(s);
        while (d[e.x][e.y] < 0) {
            s = q.DeQueue();
            for (Sq h : hop) {
                int x = s.x + h.x, y = s.y + h.y;
                if (x < 0 || y < 0 || x >= n || y >= n || d[x][y] >= 0) continue;
                d[x][y] = d[s.x][s.y] + 1;
                q.EnQueue({x, y});
            }
        }
        cout << d[e.x][e.y] << endl;
    }
}
