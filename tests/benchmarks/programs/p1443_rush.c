#include <stdio.h>
#include <stdlib.h>

//链队列
typedef struct QNode {
    int x, y;
    struct QNode *next;
} QNode;
QNode *front = NULL, *rear = NULL;

void EnQueue(int x, int y)
{
    QNode *p = (QNode *)malloc(sizeof(QNode));
    p->x = x;
    p->y = y;
    p->next = NULL;
    if (front == NULL) front = p;
    else rear->next = p;
    rear = p;
}

void DeQueue(int *x, int *y)
{
    QNode *p = front;
    *x = p->x;
    *y = p->y;
    front = p->next;
    free(p);
}

int main()
{
    int n, m, x, y, i, j;
    int off[10] = {1, 2, -1, -2, 1, -2, -1, 2, 1};
    int **a;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    a = (int **)malloc(n * sizeof(int *));
    for (i = 0; i < n; i++) {
        a[i] = (int *)malloc(m * sizeof(int));
        for (j = 0; j < m; j++) a[i][j] = -1;
    }
    a[x - 1][y - 1] = 0;
    EnQueue(x - 1, y - 1);
    while (front) {
        DeQueue(&x, &y);
        for (i = 0; i < 8; i++) {
            int u = x + off[i], v = y + off[i + 1];
            if (u >= 0 && u < n && v >= 0 && v < m && *(a[u] + v) == -1) {
                a[u][v] = a[x][y] + 1;
                EnQueue(u, v);
            }
        }
    }
    for (i = 0; i < n; i++) {
        for (j = 0; j < m; j++) printf("%-5d", a[i][j]);
        printf("\n");
        free(a[i]);
    }
    free(a);
    return 0;
}
