#include <stdio.h>
#include "stack.h"

int map[8][8];
int ex[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int ey[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int Can(int x, int y)
{
    return x >= 0 && x < 8 && y >= 0 && y < 8 && !map[x][y];
}

int main()
{
    SqStack S;
    SElemType e = {0, 0, 0};
    int i, j;
    printf("初始位置(行 列, 0~7): ");
    scanf("%d %d", &e.x, &e.y);
    InitStack(&S);
    Push(&S, e);
    map[e.x][e.y] = 1;
    while (StackLength(&S) > 0 && StackLength(&S) < 64) {
        int best = -1, least = 9;
        Pop(&S, &e);
        for (i = 0; i < 8; i++) {
            int c = 0;
            if ((e.mask >> i & 1) || !Can(e.x + ex[i], e.y + ey[i])) continue;
            for (j = 0; j < 8; j++) c += Can(e.x + ex[i] + ex[j], e.y + ey[i] + ey[j]);
            if (c < least) {
                least = c;
                best = i;
            }
        }
        if (best < 0) {
            map[e.x][e.y] = 0;
            continue;
        }
        e.mask |= 1 << best;
        Push(&S, e);
        e.x += ex[best];
        e.y += ey[best];
        e.mask = 0;
        Push(&S, e);
        map[e.x][e.y] = StackLength(&S);
    }
    printf("\n");
    for (i = 0; i < 8; i++) {
        for (j = 0; j < 8; j++) printf("%3d", map[i][j]);
        printf("\n");
    }
    return 0;
}
