#include <stdio.h>
int col[3][24];
int main()
{
    int n, m, *a = col[0] + 2, *b = col[1] + 2, *c = col[2] + 2, *t;
    scanf("%d %d", &n, &m);
    *b = 1;
    while (m--) {
        for (int i = 0; i <= n; i++) c[i] = a[i - 1] + a[i + 1] + b[i - 2] + b[i + 2];
        t = a; a = b; b = c; c = t;
    }
    printf("%d\n", n[b]);
    return 0;
}
