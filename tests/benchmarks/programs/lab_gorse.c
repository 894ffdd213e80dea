#include<stdio.h>
#include<stdlib.h>
#define M 6
typedef struct node{
    int r,c,dir;
    struct node *next;
}Node,*LinkStack;
int pan[M][M];
int dr[8]={2,1,-1,-2,-2,-1,1,2};
int dc[8]={1,2,2,1,-1,-2,-2,-1};
LinkStack Push(LinkStack s,int r,int c){
    Node *p=(Node*)malloc(sizeof(Node));
    p->r=r;p->c=c;p->dir=0;
    p->next=s;
    return p;
}
LinkStack Pop(LinkStack s){
    Node *p=s->next;
    free(s);
    return p;
}
int main(){
    LinkStack s=Push(NULL,0,0);
    int len=1,r,c;
    pan[0][0]=1;
    while(s!=NULL&&len<M*M){
        if(s->dir==8){//八个方向都不行，退栈
            pan[s->r][s->c]=0;
            s=Pop(s);
            len--;
            continue;
        }
        r=s->r+dr[s->dir];
        c=s->c+dc[s->dir];
        s->dir++;
        if(r>=0&&r<M&&c>=0&&c<M&&pan[r][c]==0){
            s=Push(s,r,c);
            pan[r][c]=++len;
        }
    }
    printf("======%d*%d马踏棋盘======\n",M,M);
    for(r=0;r<M;r++){
        for(c=0;c<M;c++)printf("%02d ",pan[r][c]);
        printf("\n");
    }
    return 0;
}
