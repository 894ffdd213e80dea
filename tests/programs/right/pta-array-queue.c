#include <stdio.h>
#include <string.h>
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int step[10][9];
int qx[90], qy[90];
int head, tail;
int bfs(int sx, int sy, int tx, int ty) {
    head = 0;
    tail = 0;
    memset(step, -1, sizeof step);
    step[sx][sy] = 0;
    qx[tail] = sx;
    qy[tail] = sy;
    tail++;
    while (head < tail) {
        int x = qx[head], y = qy[head];
        head++;
        if (x == tx && y == ty) return step[x][y];
        for (int i = 0; i < 8; i++) {
            int a = x + dx[i], b = y + dy[i];
            if (a < 0 || a >= 10 || b < 0 || b >= 9) continue;
            if (step[a][b] != -1) continue;
            step[a][b] = step[x][y] + 1;
            qx[tail] = a;
            qy[tail] = b;
            tail++;
        }
    }
    return -1;
}
int main() {
    int t, x1, y1, x2, y2;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
        printf("%d\n", bfs(x1, y1, x2, y2));
    }
    return 0;
}
