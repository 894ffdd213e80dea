#include<stdio.h>
char tu[160][160];
int bs[160][160];
int dl[25000][2];
int fx[8][2]={{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};
int main()
{
	int lie,hang,i,j,h=0,t=0,ex=0,ey=0;
	scanf("%d %d",&lie,&hang);
	for(i=1;i<=hang;i++)
	{
		for(j=1;j<=lie;j++)
		{
			scanf("%c",&tu[i][j]);
			bs[i][j]=-1;
			if(tu[i][j]=='K')
			{
				dl[t][0]=i;
				dl[t][1]=j;
				t++;
				bs[i][j]=0;
			}
			if(tu[i][j]=='H')
			{
				ex=i;
				ey=j;
			}
		}
	}
	for(;h<t;h++)
	{
		for(i=0;i<8;i++)
		{
			int x=dl[h][0]+fx[i][0];
			int y=dl[h][1]+fx[i][1];
			if(x>0&&x<=hang&&y>0&&y<=lie&&tu[x][y]!='*'&&bs[x][y]<0)
			{
				bs[x][y]=bs[dl[h][0]][dl[h][1]]+1;
				dl[t][0]=x;
				dl[t][1]=y;
				t++;
			}
		}
	}
	printf("%d\n",bs[ex][ey]);
	return 0;
}
