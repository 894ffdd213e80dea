#include<bits/stdc++.h>
using namespace std;
int n,m,tot;
bool b[12][12];
int px[8]={2,1,-1,-2,-2,-1,1,2};
int py[8]={1,2,2,1,-1,-2,-2,-1};
void dfs(int x,int y,int dep)
{
	b[x][y]=true;
	if(dep==n*m)
	{
		tot++;
		return;
	}
	for(int i=0;i<8;i++)
	{
		int r=x+px[i];
		int c=y+py[i];
		if(r>=0&&r<n&&c>=0&&c<m&&!b[r][c])
			dfs(r,c,dep+1);
	}
	b[x][y]=false;//回溯
}
int main()
{
	int T;
	cin>>T;
	while(T--)
	{
		int x,y;
		cin>>n>>m>>x>>y;
		memset(b,0,sizeof(b));
		tot=0;
		dfs(x,y,1);
		cout<<tot<<endl;
	}
	return 0;
}
