#include<iostream>
#include<cstring>
using namespace std;
int n,m,sum,xx,yy;
bool f[15][15];
int dx[8]={-2,-2,-1,-1,1,1,2,2};
int dy[8]={1,-1,2,-2,2,-2,1,-1};
void search(int x,int y,int k)
{
	if(k==n*m)
	{
		sum++;
		return;
	}
	for(int i=0;i<8;i++)
	{
		xx=x+dx[i],yy=y+dy[i];
		if(xx<1||yy<1||xx>n||yy>m||f[xx][yy]) continue;
		f[xx][yy]=1;
		search(xx,yy,k+1);
		f[xx][yy]=0;
	}
}
int main()
{
	int t,x,y;
	cin>>t;
	for(int i=1;i<=t;i++)
	{
		cin>>n>>m>>x>>y;
		x++;y++;
		memset(f,0,sizeof(f));
		sum=0;
		f[x][y]=1;
		search(x,y,1);
		cout<<sum<<endl;
	}
	return 0;
}
