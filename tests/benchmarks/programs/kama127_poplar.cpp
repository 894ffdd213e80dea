#include <iostream>
#include <map>
#include <queue>
using namespace std;
typedef pair<int, int> P;
int dirs[8][2] = {-2, -1, -2, 1, -1, 2, 1, 2, 2, 1, 2, -1, 1, -2, -1, -2};

int solve(P s, P t) {
    map<P, int> dist;
    queue<P> que;
    dist[s] = 0;
    que.push(s);
    while (que.size()) {
        P cur = que.front(); que.pop();
        if (cur == t) break;
        for (auto &d : dirs) {
            P nx(cur.first + d[0], cur.second + d[1]);
            if (nx.first < 1 || nx.first > 1000 || nx.second < 1 || nx.second > 1000) continue;
            if (dist.count(nx)) continue;
            dist[nx] = dist[cur] + 1;
            que.push(nx);
        }
    }
    return dist[t];
}

int main() {
    int n;
    cin >> n;
    while (n--) {
        P a, b;
        cin >> a.first >> a.second >> b.first >> b.second;
        cout << solve(a, b) << endl;
    }
}
