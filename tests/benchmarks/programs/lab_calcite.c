#include <stdio.h>
int a[9][9];
int num = 0;
int b[8][2] = {{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};
void show()
{
    int i, j;
    printf("第%d种走法:\n", ++num);
    for (i = 2; i < 7; i++) {
        for (j = 2; j < 7; j++)
            printf("%3d", a[i][j]);
        putchar('\n');
    }
}
void tryit(int x, int y, int k)
{
    int i;
    if (k > 25) {
        show();
        return;
    }
    for (i = 0; i < 8; i++)
        if (a[x + b[i][0]][y + b[i][1]] == 0) {
            a[x + b[i][0]][y + b[i][1]] = k;
            tryit(x + b[i][0], y + b[i][1], k + 1);
            a[x + b[i][0]][y + b[i][1]] = 0;
        }
}
int main()
{
    int i, j;
    for (i = 0; i < 9; i++)      //外面围两圈墙
        for (j = 0; j < 9; j++)
            if (i < 2 || i > 6 || j < 2 || j > 6) a[i][j] = -1;
    a[2][2] = 1;
    tryit(2, 2, 2);
    printf("一共有%d种走法\n", num);
    return 0;
}
