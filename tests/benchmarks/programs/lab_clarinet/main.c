#include <stdio.h>
#include "stack.h"

static int board[8][8];
static const int di[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
static const int dj[8] = {1, 2, 2, 1, -1, -2, -2, -1};

static int isFree(int i, int j)
{
    return i >= 0 && i < 8 && j >= 0 && j < 8 && !board[i][j];
}

/* 在没试过的方向里选出口最少的 */
static int choose(SElemType *e)
{
    int k, t, c, min = 9, ans = -1;
    for (k = 0; k < 8; k++) {
        if (e->done[k] || !isFree(e->i + di[k], e->j + dj[k])) continue;
        for (c = t = 0; t < 8; t++)
            c += isFree(e->i + di[k] + di[t], e->j + dj[k] + dj[t]);
        if (c < min) { min = c; ans = k; }
    }
    return ans;
}

int main()
{
    SqStack S;
    int i, j, k;
    InitStack(&S);
    printf("请输入起始位置(1-8 1-8)：");
    scanf("%d %d", &i, &j);
    Push(&S, i - 1, j - 1);
    board[i - 1][j - 1] = 1;
    while (StackLength(&S) > 0 && StackLength(&S) < 64) {
        SElemType *e = GetTop(&S);
        k = choose(e);
        if (k < 0) {
            board[e->i][e->j] = 0;
            Pop(&S);
        } else {
            e->done[k] = 1;
            Push(&S, e->i + di[k], e->j + dj[k]);
            board[e->i + di[k]][e->j + dj[k]] = StackLength(&S);
        }
    }
    for (i = 0; i < 8; i++) {
        for (j = 0; j < 8; j++) printf("%4d", board[i][j]);
        printf("\n");
    }
    DestroyStack(&S);
    return 0;
}
