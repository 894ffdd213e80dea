#include<iostream>
#include<iomanip>
using namespace std;
int m,n,total;
int mp[12][12];
int s1[8]={-2,-2,-1,-1,1,1,2,2};
int s2[8]={-1,1,-2,2,-2,2,-1,1};
void dfs(int x,int y,int dep)
{
	mp[x][y]=dep;
	if(dep==m*n)
	{
		total++;
		if(total<=3)//太多了只输出前三个
		{
			cout<<"方案"<<total<<"："<<endl;
			for(int i=1;i<=m;i++)
			{
				for(int j=1;j<=n;j++) cout<<setw(3)<<mp[i][j];
				cout<<endl;
			}
		}
	}
	else
		for(int i=0;i<8;i++)
		{
			int a=x+s1[i],b=y+s2[i];
			if(a>0&&a<=m&&b>0&&b<=n&&!mp[a][b]) dfs(a,b,dep+1);
		}
	mp[x][y]=0;
}
int main()
{
	int x,y;
	cout<<"请输入棋盘的行数和列数：";
	cin>>m>>n;
	cout<<"请输入马的起始行列（从1开始）：";
	cin>>x>>y;
	dfs(x,y,1);
	cout<<"方案总数："<<total<<endl;
	return 0;
}
