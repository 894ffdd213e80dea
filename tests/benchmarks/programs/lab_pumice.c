#include<stdio.h>
#define MAXSIZE 100
#define N 5
struct {
	int i,j,di;
}St[MAXSIZE];
int top=0;
int board[N][N];
int H1[8]={1,2,2,1,-1,-2,-2,-1};
int H2[8]={-2,-1,1,2,2,1,-1,-2};
int path(int x,int y)
{
	int i,j,d;
	St[0].i=x;St[0].j=y;St[0].di=-1;
	board[x][y]=1;
	top=1;
	while(top>0)
	{
		if(top==N*N-1) return 1;
		for(d=St[top-1].di+1;d<8;d++)
		{
			i=St[top-1].i+H1[d];
			j=St[top-1].j+H2[d];
			if(i>=0&&i<N&&j>=0&&j<N&&board[i][j]==0) break;
		}
		if(d<8)//进栈
		{
			St[top-1].di=d;
			St[top].i=i;St[top].j=j;St[top].di=-1;
			top++;
			board[i][j]=top;
		}
		else//出栈
		{
			top--;
			board[St[top].i][St[top].j]=0;
		}
	}
	return 0;
}
int main()
{
	int x,y,i,j;
	for(;;)
	{
		printf("请输入起始点(1<=x<=%d,1<=y<=%d)\n",N,N);
		scanf("%d %d",&x,&y);
		if(x>=1&&x<=N&&y>=1&&y<=N) break;
		printf("输入错误!\n");
	}
	if(path(x-1,y-1))
		for(i=0;i<N;i++)
		{
			for(j=0;j<N;j++) printf("%5d",board[i][j]);
			printf("\n");
		}
	else printf("此位置无解\n");
	return 0;
}
