#include<stdio.h>
int map[30][30];
int n,m;
long long sum=0;
void zou(int x,int y)
{
	if(x==n+2&&y==m+2)
	{
		sum++;
		return;
	}
	if(x<n+2&&map[x+1][y]==0)
		zou(x+1,y);/*向下*/
	if(y<m+2&&map[x][y+1]==0)
		zou(x,y+1);/*向右*/
}
int main()
{
	int a,b;
	scanf("%d%d%d%d",&n,&m,&a,&b);
	a+=2;b+=2;/*整体平移两格*/
	map[a][b]=1;
	map[a-1][b-2]=map[a-1][b+2]=map[a+1][b-2]=map[a+1][b+2]=1;
	map[a-2][b-1]=map[a-2][b+1]=map[a+2][b-1]=map[a+2][b+1]=1;
	if(map[2][2]==0) zou(2,2);
	printf("%lld\n",sum);
	return 0;
}
