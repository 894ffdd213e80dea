#include<iostream>
using namespace std;
int qipan[10][9];
int tiao[8][2]={{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};
int zx,zy,minn;
void Jump(int x,int y,int bu)
{
	if(x==zx&&y==zy)
	{
		if(bu<minn) minn=bu;
		return;
	}
	if(bu>=10) return;
	for(int i=0;i<8;i++)
	{
		int p=x+tiao[i][0];
		int q=y+tiao[i][1];
		if(p>=0&&p<=9&&q>=0&&q<=8&&qipan[p][q]==0)
		{
			qipan[p][q]=1;
			Jump(p,q,bu+1);
			qipan[p][q]=0;//回溯
		}
	}
}
int main()
{
	int n,x,y;
	cin>>n;
	for(int i=0;i<n;i++)
	{
		cin>>x>>y>>zx>>zy;
		minn=999;
		qipan[x][y]=1;
		Jump(x,y,0);
		qipan[x][y]=0;
		cout<<minn<<endl;
	}
}
