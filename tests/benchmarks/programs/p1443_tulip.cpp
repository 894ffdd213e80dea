#include<bits/stdc++.h>
using namespace std;
int a[400][400];
int n,m,x,y;
struct st{int x,y,s;};
int p[8]={2,2,1,1,-1,-1,-2,-2},r[8]={1,-1,2,-2,2,-2,1,-1};
int main(){
	cin>>n>>m>>x>>y;
	memset(a,-1,sizeof(a));
	deque<st> q;
	q.push_back({x,y,0});
	a[x][y]=0;
	while(q.size()>0){
		st t=q[0];
		q.pop_front();
		for(int i=0;i<8;i++){
			int xx=t.x+p[i],yy=t.y+r[i];
			if(xx>0&&yy>0&&xx<=n&&yy<=m&&a[xx][yy]<0){
				a[xx][yy]=t.s+1;
				q.push_back({xx,yy,t.s+1});
			}
		}
	}
	for(int i=1;i<=n;i++){
		for(int j=1;j<=n;j++){
			printf("%-5d",a[i][j]);
		}
		cout<<'\n';
	}
}
