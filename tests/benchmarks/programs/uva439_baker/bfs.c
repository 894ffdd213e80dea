#include <string.h>
#include "bfs.h"
int dist[8][8];
static const int dx[] = {-2, -2, -1, -1, 1, 1, 2, 2}, dy[] = {-1, 1, -2, 2, -2, 2, -1, 1};
void bfs(int x, int y)
{
    int q[64], h = 0, t = 0;
    memset(dist, -1, sizeof dist);
    dist[x][y] = 0;
    for (q[t++] = x * 8 + y; h < t; h++)
        for (int k = 0; k < 8; k++) {
            x = q[h] / 8 + dx[k];
            y = q[h] % 8 + dy[k];
            if (x < 0 || y < 0 || x > 7 || y > 7 || dist[x][y] >= 0) continue;
            dist[x][y] = dist[q[h] / 8][q[h] % 8] + 1;
            q[t++] = x * 8 + y;
        }
}
