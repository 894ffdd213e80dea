#include<stdio.h>
long long dp[30][30];
int ma[30][30];
int main()
{
	int n,m,x,y,i,j;
	int a[9]={0,1,2,2,1,-1,-2,-2,-1};
	int b[9]={0,2,1,-1,-2,-2,-1,1,2};
	scanf("%d%d%d%d",&n,&m,&x,&y);
	for(i=0;i<9;i++)
	{
		if(x+a[i]>=0&&y+b[i]>=0)
			ma[x+a[i]][y+b[i]]=1;
	}
	for(i=0;i<=n;i++)
	{
		if(ma[i][0]==1)
			break;
		dp[i][0]=1;
	}
	for(j=0;j<=m;j++)
	{
		if(ma[0][j]==1)
			continue;
		dp[0][j]=1;
	}
	for(i=1;i<=n;i++)
		for(j=1;j<=m;j++)
			if(ma[i][j]==0)
				dp[i][j]=dp[i-1][j]+dp[i][j-1];
	printf("%lld",dp[n][m]);
	return 0;
}
