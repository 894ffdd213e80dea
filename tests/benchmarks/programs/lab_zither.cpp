#include<iostream>
#include<cstdio>
using namespace std;
const int H=5,W=5;
int b[H+1][W+1],num;
int u[8]={1,2,2,1,-1,-2,-2,-1},v[8]={-2,-1,1,2,2,1,-1,-2};
void print()
{
	cout<<"方案"<<++num<<"："<<endl;
	for(int i=1;i<=H;i++)
	{
		for(int j=1;j<=W;j++) printf("%4d",b[i][j]);
		cout<<endl;
	}
	cout<<endl;
}
void go(int i,int j,int k)
{
	if(k>H*W){print();return;}
	for(int t=0;t<8;t++)
	{
		int x=i+u[t],y=j+v[t];
		if(x>0&&x<=H&&y>0&&y<=W&&b[x][y]==0)
		{
			b[x][y]=k;
			go(x,y,k+1);
			b[x][y]=0;
		}
	}
}
int main()
{
	int x,y;
	cout<<"马在第几行(1-5)？";
	cin>>x;
	cout<<"马在第几列(1-5)？";
	cin>>y;
	b[x][y]=1;
	go(x,y,2);
	if(num==0) cout<<"无解"<<endl;
	else cout<<"总方案数："<<num<<endl;
	return 0;
}
