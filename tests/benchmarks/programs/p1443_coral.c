#include <stdio.h>
short t[404][404];
#define IS(a,b) (t[i+(a)][j+(b)]==s)
int main()
{
    int n, m, x, y, i, j, s = 1, more;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    t[x + 1][y + 1] = 1;
    do {
        more = 0;
        for (i = 2; i < n + 2; i++)
            for (j = 2; j < m + 2; j++)
                if (!t[i][j] && (IS(1,2) || IS(2,1) || IS(-1,2) || IS(-2,1) || IS(1,-2) || IS(2,-1) || IS(-1,-2) || IS(-2,-1)))
                    more = t[i][j] = s + 1;
    } while (s++, more);
    for (i = 2; i < n + 2; i++) {
        for (j = 2; j < m + 2; j++) printf("%-5d", --t[i][j]);
        printf("\n");
    }
    return 0;
}
