#include<iostream>
using namespace std;
long long a[21][21];
bool b[21][21];
int main()
{
	int n,m,x,y;
	int u[]={0,-2,-2,-1,-1,1,1,2,2},v[]={0,-1,1,-2,2,-2,2,-1,1};
	cin>>n>>m>>x>>y;
	for(int k=0;k<=8;k++)
		b[x+u[k]][y+v[k]]=true;
	a[0][0]=1;
	for(int i=0;i<=n;i++)
		for(int j=0;j<=m;j++)
		{
			if(i>0) a[i][j]+=a[i-1][j];
			if(j>0) a[i][j]+=a[i][j-1];
			if(b[i][j]) a[i][j]=0;
		}
	cout<<a[n][m]<<endl;
}
