/* 实验二 栈的应用：马踏棋盘 */
#include<stdio.h>
#include<conio.h>
typedef struct
{
	int x,y;
	int tried[8];
}Elem;
Elem S[65];
int top=-1;
int qp[9][9];
int ix[8]={2,1,-1,-2,-2,-1,1,2};
int iy[8]={1,2,2,1,-1,-2,-2,-1};
int pass(int x,int y)
{
	if(x<1||x>8||y<1||y>8) return 0;
	return qp[x][y]==0;
}
void push(int x,int y)
{
	int i;
	top++;
	S[top].x=x;
	S[top].y=y;
	for(i=0;i<8;i++) S[top].tried[i]=0;
	qp[x][y]=top+1;
}
void pop()
{
	qp[S[top].x][S[top].y]=0;
	top--;
}
int main()
{
	int x,y,i,j,n,min,d;
	printf("输入起点坐标x,y(1-8,用逗号隔开):");
	scanf("%d,%d",&x,&y);
	push(x,y);
	while(top>=0&&top<63)
	{
		min=9;d=-1;
		for(i=0;i<8;i++)
		{
			x=S[top].x+ix[i];
			y=S[top].y+iy[i];
			if(S[top].tried[i]||!pass(x,y)) continue;
			n=0;
			for(j=0;j<8;j++) n+=pass(x+ix[j],y+iy[j]);
			if(n<min){min=n;d=i;}
		}
		if(d==-1) pop();
		else
		{
			S[top].tried[d]=1;
			push(S[top].x+ix[d],S[top].y+iy[d]);
		}
	}
	for(i=1;i<=8;i++)
	{
		printf("+--+--+--+--+--+--+--+--+\n");
		for(j=1;j<=8;j++) printf("|%2d",qp[i][j]);
		printf("|\n");
	}
	printf("+--+--+--+--+--+--+--+--+\n按任意键退出");
	getch();
	return 0;
}
