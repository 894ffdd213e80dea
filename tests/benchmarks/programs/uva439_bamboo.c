#include <stdio.h>
#include <stdlib.h>
//打表
int biao[8][8] = {
    {0, 3, 2, 3, 2, 3, 4, 5},
    {3, 2, 1, 2, 3, 4, 3, 4},
    {2, 1, 4, 3, 2, 3, 4, 5},
    {3, 2, 3, 2, 3, 4, 3, 4},
    {2, 3, 2, 3, 4, 3, 4, 5},
    {3, 4, 3, 4, 3, 4, 5, 4},
    {4, 3, 4, 3, 4, 5, 4, 5},
    {5, 4, 5, 4, 5, 4, 5, 6}};
int jiao(char *s)
{
    return (s[0] == 'a' || s[0] == 'h') && (s[1] == '1' || s[1] == '8');
}
int main()
{
    char u[8], v[8];
    while (scanf("%s%s", u, v) != EOF)
    {
        int x = abs(u[0] - v[0]), y = abs(u[1] - v[1]);
        int r = biao[x][y];
        if (x == 1 && y == 1 && (jiao(u) || jiao(v)))
            r = 4;
        printf("To get from %s to %s takes %d knight moves.\n", u, v, r);
    }
    return 0;
}
