#include<bits/stdc++.h>
using namespace std;
string s[160];
int n,m,f[160][160];
int kx,ky,hx,hy;
int d1[8]={1,2,1,2,-1,-2,-1,-2};
int d2[8]={2,1,-2,-1,2,1,-2,-1};
int main(){
	cin>>n>>m;
	for(int i=0;i<n;i++){
		cin>>s[i];
		for(int j=0;j<(int)s[i].size();j++){
			if(s[i][j]=='K') kx=i,ky=j;
			else if(s[i][j]=='H') hx=i,hy=j;
		}
	}
	memset(f,0x3f,sizeof(f));
	f[kx][ky]=0;
	queue<pair<int,int>> q;
	q.push({kx,ky});
	while(!q.empty()){
		int x=q.front().first,y=q.front().second;
		q.pop();
		for(int i=0;i<8;i++){
			int tx=x+d1[i],ty=y+d2[i];
			if(tx<0||tx>=n||ty<0||ty>=m) continue;
			if(s[tx][ty]=='#') continue;
			if(f[tx][ty]>f[x][y]+1){
				f[tx][ty]=f[x][y]+1;
				q.push({tx,ty});
			}
		}
	}
	cout<<f[hx][hy];
	return 0;
}
