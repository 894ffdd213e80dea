#include<iostream>
#include<cstdio>
#include<queue>
using namespace std;
int qipan[210][210];
int n,m;
int fx[9]={0,-1,-2,-2,-1,1,2,2,1};
int fy[9]={0,-2,-1,1,2,2,1,-1,-2};
queue<int> qx,qy;
void init()
{
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			qipan[i][j]=-1;
}
int main()
{
	int x,y;
	cin>>n>>m>>x>>y;
	init();
	qipan[x][y]=0;
	qx.push(x);qy.push(y);
	while(!qx.empty())
	{
		for(int k=1;k<=8;k++)
		{
			int nx=qx.front()+fx[k];
			int ny=qy.front()+fy[k];
			if(nx>0&&ny>0&&nx<=n&&ny<=m&&qipan[nx][ny]==-1)
			{
				qipan[nx][ny]=qipan[qx.front()][qy.front()]+1;
				qx.push(nx);qy.push(ny);
			}
		}
		qx.pop();qy.pop();
	}
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=m;j++)
			printf("%-5d",qipan[i][j]);
		cout<<endl;
	}
	return 0;
}
