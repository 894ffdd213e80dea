#ifndef QUEUE_H
#define QUEUE_H

#define MAXQSIZE 100

typedef struct { int x, y; } Item;
typedef struct {
    Item data[MAXQSIZE];
    int front, rear;
} Queue;

void InitQueue(Queue *q);
int QueueEmpty(Queue *q);
int EnQueue(Queue *q, Item e);
Item DeQueue(Queue *q);

#endif
