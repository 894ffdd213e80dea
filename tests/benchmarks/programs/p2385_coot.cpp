#include<cstdio>
#include<queue>
using namespace std;
int M,N,a,b;
int pond[35][35],d[35][35];
int main()
{
	int ex=0,ey=0;
	queue<int> qx,qy;
	scanf("%d%d%d%d",&M,&N,&a,&b);
	int dx[8]={a,a,-a,-a,b,b,-b,-b};
	int dy[8]={b,-b,b,-b,a,-a,a,-a};
	for(int i=1;i<=M;i++)
		for(int j=1;j<=N;j++)
		{
			scanf("%d",&pond[i][j]);
			d[i][j]=-1;
			if(pond[i][j]==3) qx.push(i),qy.push(j),d[i][j]=0;
			if(pond[i][j]==4) ex=i,ey=j;
		}
	while(!qx.empty())
	{
		int x=qx.front(),y=qy.front();
		qx.pop();qy.pop();
		printf("%d %d\n",x,y);
		for(int i=0;i<8;i++)
		{
			int u=x+dx[i],v=y+dy[i];
			if(u<1||u>M||v<1||v>N) continue;
			if(pond[u][v]==0||pond[u][v]==2||d[u][v]!=-1) continue;
			d[u][v]=d[x][y]+1;
			qx.push(u);qy.push(v);
		}
	}
	printf("%d\n",d[ex][ey]);
	return 0;
}
