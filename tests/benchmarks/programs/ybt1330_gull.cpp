#include<bits/stdc++.h>
using namespace std;
int dx[12]={-2,-2,-1,-1,1,1,2,2,-2,-2,2,2};
int dy[12]={-1,1,-2,2,-2,2,-1,1,-2,2,-2,2};
int s[105][105],que[10010][3];
int main()
{
	int xa,ya,xb,yb;
	cin>>xa>>ya>>xb>>yb;
	memset(s,0xff,sizeof(s));
	int head=1,tail=1;
	que[1][1]=1;que[1][2]=1;//从(1,1)倒着搜
	s[1][1]=0;
	while(head<=tail)
	{
		for(int d=0;d<8;d++)
		{
			int x=que[head][1]+dx[d];
			int y=que[head][2]+dy[d];
			if(x>0&&y>0&&x<=100&&y<=100&&s[x][y]==-1)
			{
				s[x][y]=s[que[head][1]][que[head][2]]+1;
				tail++;
				que[tail][1]=x;
				que[tail][2]=y;
			}
		}
		head++;
	}
	cout<<s[xa][ya]<<endl;
	cout<<s[xb][yb]<<endl;
	return 0;
}
