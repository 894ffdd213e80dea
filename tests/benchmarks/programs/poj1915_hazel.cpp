#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct Node
{
    short x, y, step;
};
bool vis[310][310];
int L;
int dir[8][2] = {{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};
int bfs(Node s, Node e)
{
    queue<Node> Q;
    Q.push(s);
    while (!Q.empty())
    {
        Node now = Q.front();
        Q.pop();
        vis[now.x][now.y] = true;
        if (now.x == e.x && now.y == e.y) return now.step;
        for (int i = 0; i < 8; i++)
        {
            Node nxt = now;
            nxt.x += dir[i][0];
            nxt.y += dir[i][1];
            nxt.step++;
            if (nxt.x >= 0 && nxt.x < L && nxt.y >= 0 && nxt.y < L && !vis[nxt.x][nxt.y])
                Q.push(nxt);
        }
    }
    return 0;
}
int main()
{
    int T;
    scanf("%d", &T);
    while (T--)
    {
        Node s, e;
        scanf("%d", &L);
        scanf("%hd%hd%hd%hd", &s.x, &s.y, &e.x, &e.y);
        s.step = 0;
        memset(vis, 0, sizeof vis);
        printf("%d\n", bfs(s, e));
    }
    return 0;
}
