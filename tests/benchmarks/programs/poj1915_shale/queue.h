#ifndef _QUEUE_H_
#define _QUEUE_H_
#define MAXQ 100000
typedef struct
{
	int x,y,n;
}Item;
void QInit(void);
int QEmpty(void);
void EnQueue(int x,int y,int n);
Item DeQueue(void);
#endif
