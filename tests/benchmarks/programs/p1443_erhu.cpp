#include<bits/stdc++.h>
using namespace std;
int n,m,sx,sy;
int ans[405][405];
int fx[8]={1,2,2,1,-1,-2,-2,-1};
int fy[8]={2,1,-1,-2,-2,-1,1,2};
void dfs(int x,int y,int t)
{
	if(t>30000) return;//防止爆栈
	ans[x][y]=t;
	for(int i=0;i<8;i++)
	{
		if(x+fx[i]<1||y+fy[i]<1||x+fx[i]>n||y+fy[i]>m) continue;
		if(ans[x+fx[i]][y+fy[i]]==-1||ans[x+fx[i]][y+fy[i]]>t+1)//更优才走
			dfs(x+fx[i],y+fy[i],t+1);
	}
}
int main()
{
	cin>>n>>m>>sx>>sy;
	memset(ans,-1,sizeof(ans));
	dfs(sx,sy,0);
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=m;j++) printf("%-5d",ans[i][j]);
		printf("\n");
	}
	return 0;
}
