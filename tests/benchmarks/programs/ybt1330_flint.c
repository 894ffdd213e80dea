#include<stdio.h>
int f[101][101];
int a[12]={1,1,-1,-1,2,2,-2,-2,2,2,-2,-2};
int b[12]={2,-2,2,-2,1,-1,1,-1,2,-2,2,-2};
int main()
{
	int i,j,k,x,y,flag=1;
	for(i=1;i<=100;i++)
		for(j=1;j<=100;j++)
			f[i][j]=9999;
	f[1][1]=0;
	while(flag)
	{
		flag=0;
		for(i=1;i<=100;i++)
			for(j=1;j<=100;j++)
				for(k=0;k<12;k++)
				{
					x=i+a[k];
					y=j+b[k];
					if(x<1||x>100||y<1||y>100) continue;
					if(f[i][j]+1<=f[x][y])
					{
						f[x][y]=f[i][j]+1;
						flag=1;
					}
				}
	}
	for(i=0;i<2;i++)
	{
		scanf("%d%d",&x,&y);
		printf("%d\n",f[x][y]);
	}
	return 0;
}
