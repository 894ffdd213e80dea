#include <stdio.h>
#include <stdlib.h>
int near[3][3] = {{0, 3, 2}, {3, 2, 1}, {2, 1, 4}};
int main()
{
    int t, l, a, b, c, d;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d%d%d%d", &l, &a, &b, &c, &d);
        int x = abs(a - c), y = abs(b - d), n = 0;
        while (x > 2 || y > 2) { // 贪心
            if (x > y) { x = abs(x - 2); y = abs(y - 1); }
            else { x = abs(x - 1); y = abs(y - 2); }
            n++;
        }
        printf("%d\n", n + near[x][y]);
    }
    return 0;
}
