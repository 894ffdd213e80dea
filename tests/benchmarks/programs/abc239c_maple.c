#include <stdio.h>
typedef long long LL;
#define ABS(v) ((v) < 0 ? -(v) : (v))
int main()
{
    LL a, b, c, d, x, y;
    scanf("%lld %lld %lld %lld", &a, &b, &c, &d);
    x = ABS(a - c);
    y = ABS(b - d);
    if (x > 4 || y > 4)
        puts("No");
    else if ((x + y) % 2 == 1)
        puts("No");
    else if (x == y && x % 2 == 0)
        puts("No");
    else
        puts("Yes");
    return 0;
}
