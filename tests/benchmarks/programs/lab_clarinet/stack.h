#ifndef STACK_H
#define STACK_H
#define STACK_INIT_SIZE 100

typedef struct {
    int i, j;
    char done[8];
} SElemType;

typedef struct {
    SElemType *base, *top;
} SqStack;

void InitStack(SqStack *S);
void DestroyStack(SqStack *S);
void Push(SqStack *S, int i, int j);
void Pop(SqStack *S);
SElemType *GetTop(SqStack *S);
int StackLength(SqStack *S);
#endif
