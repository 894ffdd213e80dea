/* 实验二 栈的应用：马踏棋盘 */
#include <stdio.h>
#include <stdlib.h>
#define N 8
typedef struct {
    int i, j;
    int order[8];   /* 排好序的方向 */
    int num, cur;
} Elem;
Elem S[N * N];
int top = -1;
int Board[N][N];
int HTry1[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int HTry2[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int Pass(int i, int j)
{
    return i >= 0 && i < N && j >= 0 && j < N && Board[i][j] == 0;
}

void Push(int i, int j)
{
    int w[8], k, h, c, p;
    Elem *e = &S[++top];
    e->i = i; e->j = j; e->num = 0; e->cur = 0;
    Board[i][j] = top + 1;
    for (k = 0; k < 8; k++) {
        int a = i + HTry1[k], b = j + HTry2[k];
        if (!Pass(a, b)) continue;
        c = 0;
        for (h = 0; h < 8; h++)
            if (Pass(a + HTry1[h], b + HTry2[h])) c++;
        for (p = e->num; p > 0 && w[p - 1] > c; p--) {
            w[p] = w[p - 1];
            e->order[p] = e->order[p - 1];
        }
        w[p] = c;
        e->order[p] = k;
        e->num++;
    }
}

int main()
{
    int x, y, i, j;
    printf("请输入马的初始位置(0-7，用空格隔开)：");
    scanf("%d %d", &x, &y);
    while (x < 0 || x > 7 || y < 0 || y > 7) {
        printf("输入有误，请重新输入：");
        scanf("%d %d", &x, &y);
    }
    Push(x, y);
    while (top >= 0 && top < N * N - 1) {
        Elem *e = &S[top];
        if (e->cur < e->num) {
            int k = e->order[e->cur++];
            Push(e->i + HTry1[k], e->j + HTry2[k]);
        } else {
            Board[e->i][e->j] = 0;
            top--;
        }
    }
    printf("马的行走路线为：\n");
    for (i = 0; i < N; i++) {
        for (j = 0; j < N; j++) printf("%4d", Board[i][j]);
        printf("\n");
    }
    system("pause");
    return 0;
}
