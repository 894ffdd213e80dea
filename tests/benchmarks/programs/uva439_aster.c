#include<stdio.h>
int best[9][9];
void go(int x,int y,int k)
{
	if(x<1||x>8||y<1||y>8) return;
	if(k>=best[x][y]) return;
	best[x][y]=k;
	go(x+1,y+2,k+1);
	go(x+1,y-2,k+1);
	go(x-1,y+2,k+1);
	go(x-1,y-2,k+1);
	go(x+2,y+1,k+1);
	go(x+2,y-1,k+1);
	go(x-2,y+1,k+1);
	go(x-2,y-1,k+1);
}
int main()
{
	char c1,c2;
	int n1,n2,i,j;
	while(scanf("%c%d %c%d",&c1,&n1,&c2,&n2)==4)
	{
		for(i=1;i<=8;i++)
			for(j=1;j<=8;j++)
				best[i][j]=7;
		go(c1-'a'+1,n1,0);
		printf("To get from %c%d to %c%d takes %d knight moves.\n",c1,n1,c2,n2,best[c2-'a'+1][n2]);
	}
	return 0;
}
