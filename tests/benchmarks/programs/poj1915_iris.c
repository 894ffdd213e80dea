#include <stdio.h>
#define MAX 90005
int qx[MAX], qy[MAX], qs[MAX];
int front, rear;
int mx[8] = {-1, -2, -2, -1, 1, 2, 2, 1};
int my[8] = {-2, -1, 1, 2, 2, 1, -1, -2};

int chuxian(int x, int y)
{
    int i;
    for (i = 0; i < rear; i++)
        if (qx[i] == x && qy[i] == y)
            return 1;
    return 0;
}

void rudui(int x, int y, int s)
{
    qx[rear] = x;
    qy[rear] = y;
    qs[rear] = s;
    rear++;
}

int main(void)
{
    int t, len, a, b, c, d, k;
    scanf("%d", &t);
    for (; t > 0; t--) {
        scanf("%d %d %d %d %d", &len, &a, &b, &c, &d);
        front = rear = 0;
        rudui(a, b, 0);
        while (qx[front] != c || qy[front] != d) {
            for (k = 0; k < 8; k++) {
                int x = qx[front] + mx[k];
                int y = qy[front] + my[k];
                if (x < 0 || y < 0 || x >= len || y >= len)
                    continue;
                if (!chuxian(x, y))
                    rudui(x, y, qs[front] + 1);
            }
            front++;
        }
        printf("%d\n", qs[front]);
    }
    return 0;
}
