#include<bits/stdc++.h>
using namespace std;
int n,m,sx,sy;
int ans[405][405];
int fx[8]={1,1,2,2,-1,-1,-2,-2};
int fy[8]={2,-2,1,-1,2,-2,1,-1};
struct node{
	int x,y;
};
queue<node> q;
int main(){
	cin>>n>>m>>sx>>sy;
	memset(ans,-1,sizeof(ans));
	ans[sx][sy]=0;
	q.push((node){sx,sy});
	while(!q.empty()){
		node t=q.front();
		q.pop();
		for(int i=0;i<8;i++){
			int xx=t.x+fx[i],yy=t.y+fy[i];
			if(xx<1||xx>n||yy<1||yy>n) continue;//出界
			if(ans[xx][yy]!=-1) continue;
			ans[xx][yy]=ans[t.x][t.y]+1;
			q.push((node){xx,yy});
		}
	}
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++) printf("%-5d",ans[i][j]);
		printf("\n");
	}
	return 0;
}
