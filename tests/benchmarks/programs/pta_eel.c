#include<stdio.h>
#define H 9
#define W 10
int ditu[12][12];
int ox[8]={-2,-1,1,2,2,1,-1,-2};
int oy[8]={1,2,2,1,-1,-2,-2,-1};
void init()
{
	int i,j;
	for(i=0;i<12;i++)
		for(j=0;j<12;j++)
			ditu[i][j]=100;
}
void bfs(int x,int y)
{
	int a[200],b[200],tou=0,wei=1,k;
	a[0]=x;b[0]=y;
	ditu[x][y]=0;
	while(tou<wei)
	{
		for(k=1;k<8;k++)
		{
			x=a[tou]+ox[k];
			y=b[tou]+oy[k];
			if(x>=0&&x<H&&y>=0&&y<W&&ditu[x][y]==100)
			{
				ditu[x][y]=ditu[a[tou]][b[tou]]+1;
				a[wei]=x;
				b[wei]=y;
				wei++;
			}
		}
		tou++;
	}
}
int main()
{
	int n,x1,y1,x2,y2;
	scanf("%d",&n);
	while(n--)
	{
		scanf("%d%d%d%d",&x1,&y1,&x2,&y2);
		init();
		bfs(x1,y1);
		printf("%d\n",ditu[x2][y2]);
	}
	return 0;
}
