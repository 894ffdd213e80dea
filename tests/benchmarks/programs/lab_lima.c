#include <stdio.h>
#include <stdlib.h>
typedef struct { int x, y, w; } Pos;
Pos road[65];
int flag[9][9];
int list(Pos p, Pos *out)
{
    int n = 0;
    for (int x = 1; x <= 8; x++)
        for (int y = 1; y <= 8; y++)
            if (abs((x - p.x) * (y - p.y)) == 2 && !flag[x][y]) out[n++] = (Pos){x, y, 0};
    return n;
}
int cmp(const void *a, const void *b) { return ((Pos *)a)->w - ((Pos *)b)->w; }
int walk(Pos p, int k)
{
    Pos next[8], tmp[8];
    road[k] = p;
    if (k == 64) return 1;
    flag[p.x][p.y] = 1;
    int n = list(p, next);
    for (int i = 0; i < n; i++) next[i].w = list(next[i], tmp) * 100 - abs(2 * next[i].x - 9) - abs(2 * next[i].y - 9);
    qsort(next, n, sizeof(Pos), cmp);
    for (int i = 0; i < n; i++)
        if (walk(next[i], k + 1)) return 1;
    return flag[p.x][p.y] = 0;
}
int main()
{
    Pos s;
    printf("请按(x,y)的格式输入起点：");
    scanf("(%d,%d)", &s.x, &s.y);
    walk(s, 1);
    for (int k = 1; k < 64; k++) printf("第%d步：(%d,%d)\n", k, road[k].x, road[k].y);
    return 0;
}
