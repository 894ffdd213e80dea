#include<stdio.h>
long long z[26][26];
int main()
{
	int i,j,n,m,x,y;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	for(i=2;i<26;i++)for(j=2;j<26;j++)z[i][j]=1;
	z[x+2][y+2]=0;
	z[x][y+1]=0;z[x][y+3]=0;z[x+4][y+1]=0;z[x+4][y+3]=0;
	z[x+1][y]=0;z[x+3][y]=0;z[x+1][y+4]=0;z[x+3][y+4]=0;
	for(j=2;j<=m+2;j++)
		for(i=2;i<=n+2;i++)
			if(i+j>4)z[i][j]*=z[i-1][j]+z[i][j-1];
	printf("%lld",z[n+2][m+2]);
	return 0;
}
