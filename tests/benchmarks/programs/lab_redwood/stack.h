#ifndef STACK_H
#define STACK_H

#define STACK_SIZE 64

typedef struct {
    int x, y;
    int mask;   /* 已经试过的方向 */
} SElemType;

typedef struct {
    SElemType data[STACK_SIZE];
    int top;
} SqStack;

void InitStack(SqStack *S);
int StackLength(SqStack *S);
void Push(SqStack *S, SElemType e);
void Pop(SqStack *S, SElemType *e);

#endif
