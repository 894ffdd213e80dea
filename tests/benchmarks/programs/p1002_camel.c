#include <stdio.h>
int B[2], H[2];
long long go(int x, int y);
int safe(int x, int y)
{
    int s = (x - H[0]) * (x - H[0]) + (y - H[1]) * (y - H[1]);
    return s != 0 && s != 5 && x <= B[0] && y <= B[1];
}
long long enter(int x, int y)
{
    return safe(x, y) ? go(x, y) : 0;
}
long long go(int x, int y)
{
    if (x == B[0] && y == B[1]) return 1;
    long long down = enter(x + 1, y);
    long long right = enter(x, y + 1);
    return down + right;
}
int main()
{
    scanf("%d%d%d%d", B, B + 1, H, H + 1);
    printf("%lld\n", enter(0, 0));
    return 0;
}
