#include<bits/stdc++.h>
#define ll long long
using namespace std;
int n,m,xa,ya,xb,yb;
ll tot;
int dx[5]={0,1,1,2,2},dy[5]={0,2,-2,1,-1};
void search_(int x,int y){
	if(x==xb&&y==yb){
		tot++;
		return;
	}
	for(int i=1;i<=4;i++){
		int xx=x+dx[i],yy=y+dy[i];
		if(xx<=xb&&yy>=1&&yy<=m){
			search_(xx,yy);
		}
	}
}
int main(){
	cin>>n>>m;
	cin>>xa>>ya>>xb>>yb;
	search_(xa,ya);
	cout<<tot;
	return 0;
}
