#include<bits/stdc++.h>
using namespace std;
int n,m,a,b,sx,sy,tx,ty;
int c[35][35],s[35][35];
int main(){
	int dx[8]={a,a,-a,-a,b,b,-b,-b};
	int dy[8]={b,-b,b,-b,a,-a,a,-a};
	cin>>n>>m>>a>>b;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++){
			cin>>c[i][j];
			s[i][j]=-1;
			if(c[i][j]==3)sx=i,sy=j;
			if(c[i][j]==4)tx=i,ty=j;
		}
	queue<pair<int,int> >q;
	q.push({sx,sy});
	s[sx][sy]=0;
	while(!q.empty()){
		int x=q.front().first,y=q.front().second;
		q.pop();
		for(int k=0;k<8;k++){
			int i=x+dx[k],j=y+dy[k];
			if(i<1||j<1||i>n||j>m||s[i][j]!=-1)continue;
			if(c[i][j]==0)continue;
			s[i][j]=s[x][y]+1;
			q.push({i,j});
		}
	}
	cout<<s[tx][ty];
	return 0;
}
