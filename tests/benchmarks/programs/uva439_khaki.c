#include <stdio.h>
#define INF 100
int ex, ey;
int X[8] = {-1, -2, -2, -1, 1, 2, 2, 1};
int Y[8] = {-2, -1, 1, 2, 2, 1, -1, -2};

int least(int x, int y, int deep)
{
    int i, t, best = INF;
    if (x < 1 || x > 8 || y < 1 || y > 8) return INF;
    if (x == ex && y == ey) return 0;
    if (deep > 8) return INF;
    for (i = 0; i < 8; i++) {
        t = least(x + X[i], y + Y[i], deep + 1) + 1;
        if (t < best) best = t;
    }
    return best;
}

int main(void)
{
    char a[5], b[5];
    while (scanf("%s%s", a, b) == 2) {
        ex = b[0] - 'a' + 1;
        ey = b[1] - '0';
        printf("To get from %s to %s takes %d knight moves.\n", a, b, least(a[0] - 'a' + 1, a[1] - '0', 0));
    }
    return 0;
}
