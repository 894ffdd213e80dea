#pragma once
#define STACK_SIZE 64
typedef struct { int x, y, next; } SElemType;
typedef struct { SElemType base[STACK_SIZE]; int top; } SqStack;
int Push(SqStack *S, int x, int y);
SElemType *Top(SqStack *S);
