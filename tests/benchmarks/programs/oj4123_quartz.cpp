#include<bits/stdc++.h>
using namespace std;
int n,m,tot;
int mp[12][12];
int u[8]={1,2,2,1,-1,-2,-2,-1};
int v[8]={2,1,-1,-2,-2,-1,1,2};
void search(int x,int y,int k)
{
	if(k==n*m)
	{
		tot++;
		return;
	}
	for(int i=0;i<8;i++)
	{
		int a=x+u[i],b=y+v[i];
		if(a>=0&&a<n&&b>=0&&b<m&&mp[a][b]==0)
		{
			mp[a][b]=1;
			search(a,b,k+1);
			mp[a][b]=0;//回溯
		}
	}
}
int main()
{
	int t,x,y;
	cin>>t;
	while(t--)
	{
		cin>>n>>m>>x>>y;
		memset(mp,0,sizeof(mp));
		mp[x][y]=1;
		search(x,y,1);
		cout<<tot<<endl;
	}
	return 0;
}
