#include<stdio.h>
int ma(int i,int j,int x,int y)
{
	int p=i-x,q=j-y;
	return p*p+q*q==5||(p==0&&q==0);
}
int main()
{
	long long s[21][21]={0};
	int n,m,x,y,i,j;
	scanf("%d %d %d %d",&n,&m,&x,&y);
	for(i=0;i<=n&&!ma(i,0,x,y);i++)
		s[i][0]=1;
	for(j=0;j<=m;j++)
	{
		if(ma(0,j,x,y)==0)
			s[0][j]=1;
	}
	for(i=1;i<=n;i++)
		for(j=1;j<=m;j++)
			if(!ma(i,j,x,y))
			{
				s[i][j]=s[i-1][j]+s[i][j-1];
			}
	printf("%lld\n",s[n][m]);
	return 0;
}
