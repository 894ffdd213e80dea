#include<bits/stdc++.h>
using namespace std;
string s[160];
int n,m,minn=1e9;
int d1[8]={1,1,2,2,-1,-1,-2,-2},d2[8]={2,-2,1,-1,2,-2,1,-1};
void f(int x,int y,int t)
{
	if(x<0||y<0||x>=n||y>=m||s[x][y]=='*'||t>=minn) return;
	if(s[x][y]=='H'){minn=t;return;}
	char c=s[x][y];
	s[x][y]='*';
	for(int i=0;i<8;i++) f(x+d1[i],y+d2[i],t+1);
	s[x][y]=c;
}
int main()
{
	cin>>m>>n;
	for(int i=0;i<n;i++) cin>>s[i];
	for(int i=0;i<n;i++)
		for(int j=0;j<m;j++)
			if(s[i][j]=='K') f(i,j,0);
	cout<<minn;
}
