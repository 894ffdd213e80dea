#include <stdlib.h>
#include <string.h>
#include "stack.h"

void InitStack(SqStack *S)
{
    S->base = (SElemType *)malloc(STACK_INIT_SIZE * sizeof(SElemType));
    if (!S->base) exit(1);
    S->top = S->base;
}

void DestroyStack(SqStack *S) { free(S->base); }

void Push(SqStack *S, int i, int j)
{
    S->top->i = i;
    S->top->j = j;
    memset(S->top->done, 0, 8);
    S->top++;
}

void Pop(SqStack *S)
{
    if (S->top != S->base) S->top--;
}

SElemType *GetTop(SqStack *S) { return S->top - 1; }

int StackLength(SqStack *S) { return (int)(S->top - S->base); }
