#include <stdio.h>
#define MOD 1000000007
int c[700000];
int main()
{
    int x, y, a, b, i, j;
    scanf("%d %d", &x, &y);
    if ((x + y) % 3 != 0 || 2 * x < y || 2 * y < x) {
        printf("0\n");
        return 0;
    }
    a = (2 * y - x) / 3;
    b = (2 * x - y) / 3;
    //杨辉三角求C(a+b,a)
    c[0] = 1;
    for (i = 1; i <= a + b; i++) {
        for (j = i; j >= 1; j--) {
            c[j] = (c[j] + c[j - 1]) % MOD;
        }
    }
    printf("%d\n", c[a]);
    return 0;
}
