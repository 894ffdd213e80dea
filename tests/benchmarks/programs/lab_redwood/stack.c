#include "stack.h"

void InitStack(SqStack *S)
{
    S->top = 0;
}

int StackLength(SqStack *S)
{
    return S->top;
}

void Push(SqStack *S, SElemType e)
{
    if (S->top < STACK_SIZE)
        S->data[S->top++] = e;
}

void Pop(SqStack *S, SElemType *e)
{
    if (S->top > 0)
        *e = S->data[--S->top];
}
