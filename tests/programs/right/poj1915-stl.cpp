#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct Node { int x, y, step; };
const int dx[] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int dy[] = {-1, 1, -2, 2, -2, 2, -1, 1};
bool seen[305][305];
queue<Node> q;
int n;
int bfs(Node start, int tx, int ty) {
    while (!q.empty()) q.pop();
    memset(seen, 0, sizeof seen);
    q.push(start);
    seen[start.x][start.y] = true;
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        if (now.x == tx && now.y == ty) return now.step;
        for (int k = 0; k < 8; k++) {
            Node next = {now.x + dx[k], now.y + dy[k], now.step + 1};
            if (next.x >= 0 && next.x < n && next.y >= 0 && next.y < n && !seen[next.x][next.y]) {
                seen[next.x][next.y] = true;
                q.push(next);
            }
        }
    }
    return 0;
}
int main() {
    int t, tx, ty;
    scanf("%d", &t);
    while (t--) {
        Node start;
        start.step = 0;
        scanf("%d %d %d %d %d", &n, &start.x, &start.y, &tx, &ty);
        printf("%d\n", bfs(start, tx, ty));
    }
    return 0;
}
