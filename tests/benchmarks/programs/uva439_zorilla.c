#include <stdio.h>
int ans, X, Y;
void horse(int x, int y, int n)
{
    if (x < 'a' || x > 'h' || y < '1' || y > '8' || n > 9) return;
    if (x == X && y == Y && n < ans) ans = n;
    horse(x - 2, y - 1, n + 1); horse(x - 2, y + 1, n + 1);
    horse(x - 1, y - 2, n + 1); horse(x - 1, y + 2, n + 1);
    horse(x + 1, y - 2, n + 1); horse(x + 1, y + 2, n + 1);
    horse(x + 2, y - 1, n + 1); horse(x + 2, y + 1, n + 1);
}
int main()
{
    char s[3], e[3];
    while (scanf("%s%s", s, e) != EOF) {
        X = e[0]; Y = e[1]; ans = 99;
        horse(s[0], s[1], 0);
        printf("To get from %s to %s takes %d knight moves.\n", s, e, ans);
    }
    return 0;
}
