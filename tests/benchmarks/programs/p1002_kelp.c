#include <stdio.h>
#include <stdlib.h>

int n, m, p, q;
long long memo[21][21];
int done[21][21];

int danger(int x, int y)
{
    if (x == p && y == q) return 1;
    if (abs(x - p) * abs(y - q) == 2) return 1;
    return 0;
}

long long walk(int x, int y)
{
    if (x > n || y > m) return 0;
    if (danger(x, y)) return 0;
    if (x == n && y == m) return 1;
    if (done[x][y]) return memo[x][y];
    done[x][y] = 1;
    memo[x][y] = walk(x + 1, y) + walk(x, y + 1);
    return memo[x][y];
}

int main(void)
{
    scanf("%d %d %d %d", &n, &m, &p, &q);
    printf("%d\n", walk(0, 0));
    return 0;
}
