#include <stdio.h>
#include <stdlib.h>
#define SIZE 6

typedef struct Node {
    int row, col, dir;
    struct Node *next;
} Node, *LinkStack;

int map[SIZE][SIZE];
int dr[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};

void push(LinkStack *s, int r, int c)
{
    Node *p = (Node *)malloc(sizeof(Node));
    p->row = r;
    p->col = c;
    p->dir = 0;
    p->next = *s;
    *s = p;
}

void pop(LinkStack *s)
{
    Node *p = *s;
    *s = p->next;
    free(p);
}

int main(void)
{
    LinkStack s = NULL;
    int step = 1, r, c;
    printf("======马踏棋盘(链栈)======\n");
    push(&s, 0, 0);
    map[0][0] = 1;
    while (s != NULL && step < SIZE * SIZE) {
        if (s->dir == 8) {      // 八个方向都试过了
            map[s->row][s->col] = 0;
            pop(&s);
            step--;
            continue;
        }
        r = s->row + dr[s->dir];
        c = s->col + dc[s->dir];
        s->dir++;
        if (r >= 0 && r < SIZE && c >= 0 && c < SIZE && map[r][c] == 0) {
            map[r][c] = ++step;
            push(&s, r, c);
        }
    }
    for (r = 0; r < SIZE; r++) {
        for (c = 0; c < SIZE; c++)
            printf("%02d ", map[r][c]);
        putchar('\n');
    }
    while (s) pop(&s);
    return 0;
}
