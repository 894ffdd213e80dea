#include "queue.h"

/* 循环队列 */
void InitQueue(Queue *q)
{
    q->front = q->rear = 0;
}

int QueueEmpty(Queue *q)
{
    return q->front == q->rear;
}

int EnQueue(Queue *q, Item e)
{
    if ((q->rear + 1) % MAXQSIZE == q->front) return 0;
    q->data[q->rear] = e;
    q->rear = (q->rear + 1) % MAXQSIZE;
    return 1;
}

Item DeQueue(Queue *q)
{
    Item e = q->data[q->front];
    q->front = (q->front + 1) % MAXQSIZE;
    return e;
}
