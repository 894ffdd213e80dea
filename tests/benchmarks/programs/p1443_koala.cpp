#include<bits/stdc++.h>
using namespace std;
#define pii pair<int,int>
#define mk make_pair
int dis[410][410],n,m,x,y;
int tx[]={1,-1,1,-1,2,-2,2,-2},ty[]={2,2,-2,-2,1,1,-1,-1};
int main(){
	cin>>n>>m>>x>>y;
	fill(dis[0],dis[0]+410*410,1e9);
	queue<pii>q;q.push(mk(x,y));dis[x][y]=0;
	while(q.size()){
		x=q.front().first,y=q.front().second;q.pop();
		for(int i=0;i<8;i++){
			int a=x+tx[i],b=y+ty[i];
			if(a<1||b<1||a>n||b>m)continue;
			if(dis[x][y]+1<=dis[a][b]){
				dis[a][b]=dis[x][y]+1;
				q.push(mk(a,b));
			}
		}
	}
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++)printf("%-5d",dis[i][j]==1e9?-1:dis[i][j]);
		puts("");
	}
}
