#include <stdio.h>
#include <conio.h>
int chess[8][8] = {0};
int movex[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int movey[8] = {1, 2, 2, 1, -1, -2, -2, -2};

int check(int x, int y)
{
    if (x < 0 || x > 7 || y < 0 || y > 7) return 0;
    if (chess[x][y] != 0) return 0;
    return 1;
}

int run(int x, int y, int step)
{
    int way[8], id[8], n = 0, i, j, w;
    chess[x][y] = step;
    if (step == 64) return 1;
    for (i = 0; i < 8; i++)
    {
        if (!check(x + movex[i], y + movey[i])) continue;
        w = 0;
        for (j = 0; j < 8; j++)
            w += check(x + movex[i] + movex[j], y + movey[i] + movey[j]);
        for (j = n; j > 0 && way[j - 1] > w; j--)   /* 插入排序 */
        {
            way[j] = way[j - 1];
            id[j] = id[j - 1];
        }
        way[j] = w;
        id[j] = i;
        n++;
    }
    for (i = 0; i < n; i++)
        if (run(x + movex[id[i]], y + movey[id[i]], step + 1)) return 1;
    chess[x][y] = 0;
    return 0;
}

int main()
{
    int x, y;
    printf("Please input the start position (0-7): ");
    scanf("%d%d", &x, &y);
    run(x, y, 1);
    printf("\n");
    for (x = 0; x < 8; x++)
    {
        for (y = 0; y < 8; y++) printf("%-4d", chess[x][y]);
        printf("\n\n");
    }
    getch();
    return 0;
}
