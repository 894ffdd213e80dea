#include<bits/stdc++.h>
using namespace std;
int n,m,a,b,ans[500][500],book[500][500];
int X[9]={0,2,2,-2,-2,1,1,-1,-1};
int Y[9]={0,1,-1,1,-1,2,-2,2,-2};
queue<int>qx,qy;
int main()
{
	scanf("%d%d%d%d",&n,&m,&a,&b);
	qx.push(a),qy.push(b);
	book[a][b]=1;
	while(!qx.empty())
	{
		for(int i=1;i<=8;i++)
		{
			int x=qx.front()+X[i],y=qy.front()+Y[i];
			if(x>0&&x<=n&&y>0&&y<=m&&book[x][y]==0)
			{
				book[x][y]=1;
				ans[x][y]=ans[qx.front()][qy.front()]+1;
				qx.push(x),qy.push(y);
			}
		}
		qx.pop(),qy.pop();
	}
	//输出
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=m;j++)
		{
			printf("%-5d",ans[i][j]);
		}
		puts("");
	}
	return 0;
}
