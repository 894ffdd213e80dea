#include<bits/stdc++.h>
#define INF 1000000000
using namespace std;
int dis[1005][1005];
bool done[1005][1005];
int u[8]={1,2,1,2,-1,-2,-1,-2},v[8]={2,1,-2,-1,2,1,-2,-1};
int main(){
	int n;
	cin>>n;
	for(int i=0;i<n;i++)
		for(int j=0;j<n;j++) dis[i][j]=INF;
	dis[0][0]=0;
	//dijkstra
	for(int c=0;c<n*n;c++){
		int x=0,y=0,mn=INF;
		for(int i=0;i<n;i++)
			for(int j=0;j<n;j++)
				if(!done[i][j]&&dis[i][j]<mn){
					mn=dis[i][j];
					x=i;y=j;
				}
		done[x][y]=1;
		for(int k=0;k<8;k++){
			int a=x+u[k],b=y+v[k];
			if(a>=0&&a<n&&b>=0&&b<n) dis[a][b]=min(dis[a][b],dis[x][y]+1);
		}
	}
	for(int i=0;i<n;i++){
		for(int j=0;j<n;j++) cout<<dis[i][j]<<" ";
		cout<<"\n";
	}
}
