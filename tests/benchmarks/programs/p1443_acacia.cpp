#include<iostream>
#include<cstdio>
#include<queue>
using namespace std;
struct xy{
	int x,y;
};
queue<xy> q;
int ans[410][410];
bool b[410][410];
int wx[8]={-2,-2,2,2,-1,-1,1,1},wy[8]={-1,1,-1,1,-2,2,-2,2};
int main(){
	int n,m,x,y;
	cin>>n>>m>>x>>y;
	b[x][y]=true;
	q.push((xy){x,y});
	while(!q.empty()){
		xy t=q.front();
		for(int i=0;i<8;i++){
			int nx=t.x+wx[i],ny=t.y+wy[i];
			if(nx>=1&&nx<=n&&ny>=1&&ny<=m&&!b[nx][ny]){
				b[nx][ny]=true;
				ans[nx][ny]=ans[t.x][t.y]+1;
				q.push((xy){nx,ny});
			}
		}
	}
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++)
			printf("%-5d",b[i][j]?ans[i][j]:-1);
		puts("");
	}
	return 0;
}
