#include<stdio.h>
int t[401][401],X[160010],Y[160010];
int main()
{
	int gx[8]={1,1,-1,-1,2,2,-2,-2};
	int gy[8]={2,-2,2,-2,1,-1,1,1};
	int n,m,i,j,l=1,r=1;
	scanf("%d%d%d%d",&n,&m,&X[1],&Y[1]);
	t[X[1]][Y[1]]=1;
	while(l<r)
	{
		for(i=0;i<8;i++)
		{
			int x=X[l]+gx[i],y=Y[l]+gy[i];
			if(x<1||y<1||x>n||y>m||t[x][y]) continue;
			t[x][y]=t[X[l]][Y[l]]+1;
			r++;
			X[r]=x;
			Y[r]=y;
		}
		l++;
	}
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=m;j++)
			printf("%-5d",t[i][j]-1);
	}
	return 0;
}
