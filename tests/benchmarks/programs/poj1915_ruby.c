#include <stdio.h>
#include <string.h>
#define SIZE 8192
struct pos { short r, c; } ring[SIZE], goal;
unsigned in, out;
char seen[304][304];
int side;
void put(int r, int c)
{
    if (r < 0 || c < 0 || r >= side || c >= side || seen[r][c]++) return;
    ring[in++ % SIZE] = (struct pos){r, c};
}
int layer(void)
{
    unsigned end = in;
    if (seen[goal.r][goal.c]) return 0;
    while (out != end) {
        struct pos p = ring[out++ % SIZE];
        for (int k = 1; k <= 2; k++) {
            put(p.r + k, p.c + 3 - k); put(p.r - k, p.c + 3 - k);
            put(p.r + k, p.c - 3 + k); put(p.r - k, p.c - 3 + k);
        }
    }
    return 1 + layer();
}
int main(void)
{
    int t, r, c;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d%d%hd%hd", &side, &r, &c, &goal.r, &goal.c);
        memset(seen, 0, sizeof seen);
        out = in;
        put(r, c);
        printf("%d\n", layer());
    }
    return 0;
}
