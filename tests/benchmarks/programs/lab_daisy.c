#include <stdio.h>
#define SIZE 5
int used[SIZE + 1][SIZE + 1];
int lx[SIZE * SIZE], ly[SIZE * SIZE];
int found = 0;

void jump(int x, int y, int n)
{
    if (found || x < 1 || x > SIZE || y < 1 || y > SIZE || used[x][y])
        return;
    lx[n] = x;
    ly[n] = y;
    if (n == SIZE * SIZE - 1) {
        found = 1;
        return;
    }
    used[x][y] = 1;
    jump(x - 2, y + 1, n + 1);
    jump(x - 1, y + 2, n + 1);
    jump(x + 1, y + 2, n + 1);
    jump(x + 2, y + 1, n + 1);
    jump(x + 2, y - 1, n + 1);
    jump(x + 1, y - 2, n + 1);
    jump(x - 1, y - 2, n + 1);
    jump(x - 2, y - 1, n + 1);
    used[x][y] = 0;
}

int main()
{
    int x, y, i;
    printf("马在第几行？");
    scanf("%d", &x);
    printf("马在第几列？");
    scanf("%d", &y);
    jump(x, y, 0);
    if (!found) {
        printf("从这里出发走不完\n");
        return 0;
    }
    for (i = 0; i < SIZE * SIZE; i++) {
        printf("(%d,%d)", lx[i], ly[i]);
        if (i != SIZE * SIZE - 1) printf("->");
        if (i % 5 == 4) printf("\n");
    }
    return 0;
}
