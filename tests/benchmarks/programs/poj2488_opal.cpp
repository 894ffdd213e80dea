#include<iostream>
#include<cstring>
using namespace std;
struct{char c;int r;}ans[30];
int p,q,flag;
int g[28][28];
int dr[8]={-1,1,-2,2,-2,2,-1,1};
int dc[8]={-2,-2,-1,-1,1,1,2,2};
void dfs(int r,int c,int k)
{
	ans[k].c='A'+c-1;
	ans[k].r=r;
	if(k==p*q)
	{
		flag=1;
		return;
	}
	for(int i=0;i<8;i++)
	{
		int nr=r+dr[i],nc=c+dc[i];
		if(nr>0&&nr<=p&&nc>0&&nc<=q&&!g[nr][nc])
		{
			g[nr][nc]=1;
			dfs(nr,nc,k+1);
			g[nr][nc]=0;
		}
	}
}
int main()
{
	int n;
	cin>>n;
	for(int t=1;t<=n;t++)
	{
		cin>>p>>q;
		memset(g,0,sizeof(g));
		g[1][1]=1;
		dfs(1,1,1);
		cout<<"Scenario #"<<t<<":\n";
		if(flag)
			for(int i=1;i<=p*q;i++) cout<<ans[i].c<<ans[i].r;
		else
			cout<<"Impossible";
		cout<<"\n\n";
	}
	return 0;
}
