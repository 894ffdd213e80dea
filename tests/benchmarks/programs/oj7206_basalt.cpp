#include<bits/stdc++.h>
using namespace std;
int dx[8]={-2,-2,-1,1,2,2,1,-1};
int dy[8]={-1,1,2,2,1,-1,-2,-2};
int qi[11][11],d[11][11],cnt[11][11];
int fx[11][11],fy[11][11];
int sx,sy,ex,ey,M;
void print(int x,int y){
	if(x!=sx||y!=sy){
		print(fx[x][y],fy[x][y]);
		cout<<"-";
	}
	cout<<"("<<x<<","<<y<<")";
}
int main(){
	cin>>sx>>sy>>ex>>ey>>M;
	while(M--){
		int x,y;
		cin>>x>>y;
		qi[x][y]=1;
	}
	memset(d,-1,sizeof d);
	queue<int> q;
	q.push(sx*11+sy);
	d[sx][sy]=0;
	cnt[sx][sy]=1;
	while(q.size()){
		int x=q.front()/11,y=q.front()%11;
		q.pop();
		for(int i=0;i<8;i++){
			int a=x+dx[i],b=y+dy[i];
			if(a<0||a>10||b<0||b>10||qi[a][b]) continue;
			if(qi[x+dx[i]/2][y+dy[i]/2]) continue;//蹩马腿
			if(d[a][b]==-1){
				d[a][b]=d[x][y]+1;
				cnt[a][b]=cnt[x][y];
				fx[a][b]=x;fy[a][b]=y;
				q.push(a*11+b);
			}
		}
	}
	if(cnt[ex][ey]==1) print(ex,ey);
	else cout<<cnt[ex][ey];
	cout<<endl;
	return 0;
}
