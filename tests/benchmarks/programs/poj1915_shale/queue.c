#include "queue.h"
//循环队列
static Item base[MAXQ];
static int front,rear;
void QInit(void)
{
	front=0;
}
int QEmpty(void)
{
	return front==rear;
}
void EnQueue(int x,int y,int n)
{
	base[rear].x=x;
	base[rear].y=y;
	base[rear].n=n;
	rear=(rear+1)%MAXQ;
}
Item DeQueue(void)
{
	Item e=base[front];
	front=(front+1)%MAXQ;
	return e;
}
