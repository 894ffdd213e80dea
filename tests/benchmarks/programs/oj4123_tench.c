#include <stdio.h>
#include <string.h>
int n, m, sum, i;
int map[10][10];
int a[8] = {1, 1, -1, -1, 2, 2, -2, -2};
int b[8] = {2, -2, 2, -2, 1, -1, 1, -1};

void tiao(int x, int y, int left) {
    int nx, ny;
    if (left == 0) {
        sum++;
        return;
    }
    for (i = 0; i < 8; i++) {
        nx = x + a[i];
        ny = y + b[i];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        if (map[nx][ny] == 1) continue;
        map[nx][ny] = 1;
        tiao(nx, ny, left - 1);
        map[nx][ny] = 0;
    }
}

int main() {
    int t, x, y;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d %d %d", &n, &m, &x, &y);
        memset(map, 0, sizeof(map));
        sum = 0;
        map[x][y] = 1;
        tiao(x, y, n * m - 1);
        printf("%d\n", sum);
    }
    return 0;
}
