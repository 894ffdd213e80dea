#include<bits/stdc++.h>
using namespace std;
int n,m,sx,sy;
int a[405][405];
int fx[8]={1,1,-1,-1,2,2,-2,-2};
int fy[8]={2,-2,2,-2,1,-1,1,-1};
void dfs(int x,int y,int t)
{
	if(t>50000) return;//防止爆栈
	a[x][y]=t;
	for(int i=0;i<8;i++)
	{
		int xx=x+fx[i],yy=y+fy[i];
		if(xx<1||yy<1||xx>n||yy>m) continue;
		if(a[xx][yy]==-1||a[xx][yy]>t+1)
			dfs(xx,yy,t+1);
	}
}
int main()
{
	cin>>n>>m>>sx>>sy;
	memset(a,-1,sizeof(a));
	dfs(sx,sy,0);
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=m;j++) printf("%-5d",a[i][j]);
		printf("\n");
	}
	return 0;
}
