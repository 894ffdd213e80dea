#include<bits/stdc++.h>
using namespace std;
struct Node{
	int r,c,t;
};
char mp[110][110];
bool vis[110][110];
int dr[]={2,2,-2,-2,1,1,-1,-1};
int dc[]={1,-1,1,-1,2,-2,2,-2};
int main(){
	int n;
	queue<Node> q;
	cin>>n;
	for(int i=1;i<=n;i++){
		for(int j=1;j<=n;j++){
			cin>>mp[i][j];
			if(mp[i][j]=='K') q.push({i,j,0});
		}
	}
	while(!q.empty()){
		Node u=q.front();
		q.pop();
		vis[u.r][u.c]=1;
		if(u.r==1&&u.c==1){
			cout<<u.t<<endl;
			return 0;
		}
		for(int i=0;i<8;i++){
			int r=u.r+dr[i],c=u.c+dc[i];
			if(r>=1&&r<=n&&c>=1&&c<=n&&mp[r][c]!='#'&&!vis[r][c]){
				q.push({r,c,u.t+1});
			}
		}
	}
	cout<<-1<<endl;
	return 0;
}
