#include<stdio.h>
#define N 5
struct
{
	int x[N*N];
	int y[N*N];
	int d[N*N];
	int top;
}st;
int board[N+1][N+1];
int dx[8]={-2,-1,1,2,2,1,-1,-2};
int dy[8]={1,2,2,1,-1,-2,-2,-1};
int main()
{
	int x,y,k,i,j;
	do
	{
		printf("输入马的位置(1<=x,y<=%d):",N);
		scanf("%d%d",&x,&y);
	}while(x<1||x>N||y<1||y>N);
	st.top=0;
	st.x[0]=x;st.y[0]=y;st.d[0]=-1;
	board[x][y]=1;
	while(st.top>=0&&st.top<N*N-1)
	{
		for(k=st.d[st.top]+1;k<8;k++)
		{
			x=st.x[st.top]+dx[k];
			y=st.y[st.top]+dy[k];
			if(x>=1&&x<=N&&y>=1&&y<=N&&board[x][y]==0) break;
		}
		if(k<8)//入栈
		{
			st.d[st.top]=k;
			st.top++;
			st.x[st.top]=x;st.y[st.top]=y;st.d[st.top]=-1;
			board[x][y]=st.top+1;
		}
		else//出栈
		{
			st.top--;
		}
	}
	if(st.top<0)
	{
		printf("从这个位置出发没有解\n");
		return 0;
	}
	for(i=1;i<=N;i++)
	{
		for(j=1;j<=N;j++) printf("%3d",board[i][j]);
		printf("\n");
	}
	return 0;
}
