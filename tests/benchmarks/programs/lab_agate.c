#include <stdio.h>
#include <stdlib.h>
#define ROW 8
#define COL 8
int Board[ROW][COL];
int HTry1[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int HTry2[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int Empty(int i, int j)
{
    return i >= 0 && i < ROW && j >= 0 && j < COL && Board[i][j] == 0;
}

int Exits(int i, int j)   //出口数
{
    int k, c = 0;
    for (k = 0; k < 8; k++)
        if (Empty(i + HTry1[k], j + HTry2[k])) c++;
    return c;
}

int Horse(int i, int j, int n)
{
    int w, k;
    Board[i][j] = n;
    if (n == ROW * COL) return 1;
    for (w = 0; w <= 8; w++)   //出口少的先走
        for (k = 0; k < 8; k++) {
            int a = i + HTry1[k], b = j + HTry2[k];
            if (Empty(a, b) && Exits(a, b) == w && Horse(a, b, n + 1)) return 1;
        }
    Board[i][j] = 0;
    return 0;
}

int main()
{
    int i, j;
    printf("请输入马的初始位置(0<=i,j<=7):");
    scanf("%d %d", &i, &j);
    while (i < 0 || i > 7 || j < 0 || j > 7) {
        printf("位置不合法,请重新输入:");
        scanf("%d %d", &i, &j);
    }
    Horse(i, j, 1);
    printf("马的行走路线如下:\n");
    for (i = 0; i < ROW; i++) {
        for (j = 0; j < COL; j++) printf("%4d", Board[i][j]);
        printf("\n");
    }
    system("pause");
    return 0;
}
