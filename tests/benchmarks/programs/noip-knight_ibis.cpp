#include<bits/stdc++.h>
#define ll long long
using namespace std;
ll f[60][60];
int n,m,sx,sy,tx,ty;
int ax[5]={0,1,1,2,2};
int ay[5]={0,2,-2,1,-1};
int main()
{
	cin>>n>>m;
	cin>>sx>>sy>>tx>>ty;
	f[sx][sy]=1;
	for(int i=sx;i<tx;i++)
		for(int j=1;j<=m;j++)
		{
			if(f[i][j]==0) continue;
			for(int k=1;k<=4;k++)
			{
				int x=i+ax[k],y=j+ay[k];
				if(x<=n&&y>=1&&y<=m)
					f[x][y]=f[i][j];
			}
		}
	cout<<f[tx][ty]<<endl;
	return 0;
}
