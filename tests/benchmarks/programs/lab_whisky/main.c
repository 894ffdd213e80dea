#include <stdio.h>
#include "SqStack.h"
int B[9][9], dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
int Free(int x, int y) { return x > 0 && y > 0 && x < 9 && y < 9 && !B[x][y]; }
int main()
{
    SqStack S = {0};
    int x, y;
    printf("起点：");
    scanf("%d%d", &x, &y);
    B[x][y] = Push(&S, x, y);
    while (S.top < 64) {
        SElemType *e = Top(&S);
        int want = e->next / 8, k = e->next++ % 8, n = 0;
        if (want == 8) { B[e->x][e->y] = 0; S.top--; continue; }
        x = e->x + dx[k]; y = e->y + dy[k];
        for (k = 0; k < 8; k++) n += Free(x + dx[k], y + dy[k]);
        if (Free(x, y) && n == want && !(B[x][y] = Push(&S, x, y))) break;
    }
    for (x = 1; x <= 8; x++, printf("\n"))
        for (y = 1; y <= 8; y++) printf("%3d", B[x][y]);
    return 0;
}
