#include "SqStack.h"
int Push(SqStack *S, int x, int y)
{
    if (S->top >= STACK_SIZE - 1) return 0;
    S->base[S->top++] = (SElemType){x, y, 0};
    return S->top;
}
SElemType *Top(SqStack *S) { return &S->base[S->top - 1]; }
