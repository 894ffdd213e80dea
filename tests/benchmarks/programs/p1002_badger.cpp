#include<bits/stdc++.h>
using namespace std;
int mp[30][30],n,m,x,y;
long long ans;
int px[2]={0,1},py[2]={1,0};
void dfs(int a,int b){
	if(a==n+2&&b==m+2){
		ans++;
		return;
	}
	for(int i=0;i<2;i++){
		int c=a+px[i],d=b+py[i];
		if(c<=n+2&&d<=m+2&&mp[c][d]==0) dfs(c,d);
	}
}
int main(){
	cin>>n>>m>>x>>y;
	x+=2,y+=2;
	mp[x][y]=mp[x-1][y-2]=mp[x-1][y+2]=mp[x+1][y-2]=mp[x+1][y+2]=1;
	mp[x-2][y-1]=mp[x-2][y+1]=mp[x+2][y-1]=mp[x+2][y+1]=1;
	if(!mp[2][2]) dfs(2,2);
	cout<<ans;
}
