#include<iostream>
using namespace std;
int f[60][60];
int main()
{
	int n,m,x1,y1,x2,y2;
	cin>>n>>m;
	cin>>x1>>y1>>x2>>y2;
	f[x1][y1]=1;
	for(int j=1;j<=m;j++)
	{
		for(int i=x1;i<x2;i++)
		{
			//往右跳的四种情况
			if(j+2<=m) f[i+1][j+2]+=f[i][j];
			if(j-2>=1) f[i+1][j-2]+=f[i][j];
			if(j+1<=m) f[i+2][j+1]+=f[i][j];
			if(j-1>=1) f[i+2][j-1]+=f[i][j];
		}
	}
	cout<<f[x2][y2]<<endl;
	return 0;
}
