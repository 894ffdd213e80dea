#include<bits/stdc++.h>
using namespace std;
int a[400][400];
bool v[405][405];
int xx[8]={-1,-2,-2,-1,1,2,2,1};
int yy[8]={2,1,-1,-2,2,1,-1,-2};
struct ma{int x,y,bu;}t,p;
int main()
{
	int n,m;
	cin>>n>>m>>t.x>>t.y;
	queue<ma>q;
	q.push(t);
	v[t.x][t.y]=1;
	while(q.size())
	{
		t=q.front();q.pop();
		a[t.x][t.y]=t.bu;
		for(int i=0;i<8;i++)
		{
			p.x=t.x+xx[i];
			p.y=t.y+yy[i];
			p.bu=t.bu+1;
			if(p.x>0&&p.y>0&&p.x<=n&&p.y<=m&&!v[p.x][p.y])
			{
				v[p.x][p.y]=1;
				q.push(p);
			}
		}
	}
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=m;j++)
			printf("%-5d",a[i][j]);
		puts("");
	}
	return 0;
}
