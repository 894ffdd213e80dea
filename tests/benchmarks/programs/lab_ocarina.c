#include <stdio.h>
#include <conio.h>
#define M 8
int pan[M][M];
int h[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int z[8] = {1, 2, 2, 1, -1, -2, -1, -1};

int keyi(int x, int y)
{
    return x >= 0 && x < M && y >= 0 && y < M && pan[x][y] == 0;
}

int lushu(int x, int y)
{
    int i, s = 0;
    for (i = 0; i < 8; i++)
        if (keyi(x + h[i], y + z[i])) s++;
    return s;
}

int tiao(int x, int y, int n)
{
    int i, s;
    pan[x][y] = n;
    if (n == M * M) return 1;
    for (s = 0; s <= 8; s++)
        for (i = 0; i < 8; i++)
            if (keyi(x + h[i], y + z[i]) && lushu(x + h[i], y + z[i]) == s)
                if (tiao(x + h[i], y + z[i], n + 1)) return 1;
    pan[x][y] = 0;
    return 0;
}

int main()
{
    int x, y, i, j;
    printf("请输入起始行号(0-7):");
    scanf("%d", &x);
    printf("请输入起始列号(0-7):");
    scanf("%d", &y);
    if (tiao(x, y, 1))
        for (i = 0; i < M; i++) {
            for (j = 0; j < M; j++) printf("%5d", pan[i][j]);
            printf("\n\n");
        }
    else
        printf("失败\n");
    getch();
    return 0;
}
