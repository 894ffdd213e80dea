#include<bits/stdc++.h>
using namespace std;
int n,l,xa,ya,xb,yb;
int dis[305][305];
int wx[8]={1,2,2,1,-1,-2,-2,-1},wy[8]={-2,-1,1,2,2,1,-1,-2};
struct P{int x,y;};
bool in(int x,int y){
	return x>=0&&y>=0&&x<l&&y<l;
}
void work(){
	cin>>l;
	cin>>xa>>xb>>ya>>yb;
	for(int i=0;i<l;i++)
		for(int j=0;j<l;j++)dis[i][j]=1e9;
	queue<P>q;
	q.push((P){xa,ya});
	dis[xa][ya]=0;
	while(!q.empty()){
		P t=q.front();q.pop();
		if(t.x==xb&&t.y==yb)break;
		for(int i=0;i<8;i++){
			int x=t.x+wx[i],y=t.y+wy[i];
			if(in(x,y)&&dis[x][y]>dis[t.x][t.y]+1){
				dis[x][y]=dis[t.x][t.y]+1;
				q.push((P){x,y});
			}
		}
	}
	cout<<dis[xb][yb]<<"\n";
}
int main(){
	cin>>n;
	while(n--)work();
	return 0;
}
