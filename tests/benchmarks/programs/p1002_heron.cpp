#include<bits/stdc++.h>
using namespace std;
int f[30][30];
bool ma[30][30];
int hx[9]={0,-2,-1,1,2,2,1,-1,-2};
int hy[9]={0,1,2,2,1,-1,-2,-2,-1};
int main()
{
	int bx,by,mx,my;
	cin>>bx>>by>>mx>>my;
	bx+=2;by+=2;mx+=2;my+=2;//整体平移
	for(int i=0;i<9;i++)
		ma[mx+hx[i]][my+hy[i]]=1;
	f[1][2]=1;
	for(int i=2;i<=bx;i++)
	{
		for(int j=2;j<=by;j++)
		{
			if(ma[i][j]) continue;
			f[i][j]=f[i-1][j]+f[i][j-1];
		}
	}
	cout<<f[bx][by]<<endl;
	return 0;
}
