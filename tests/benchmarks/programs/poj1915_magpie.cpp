#include<bits/stdc++.h>
using namespace std;
int a[301][301];
int u[8]={-1,-2,-2,-1,1,2,2,1},v[8]={-2,-1,1,2,2,1,-1,-2};
int l,qx,qy,zx,zy;
void solve(){
	cin>>l>>qx>>qy>>zx>>zy;
	for(int i=0;i<l;i++)
		for(int j=0;j<l;j++) a[i][j]=-1;
	queue<int> X,Y;
	X.push(qx);Y.push(qy);
	a[qx][qy]=0;
	while(!X.empty()){
		int x=X.front(),y=Y.front();
		X.pop();Y.pop();
		for(int i=0;i<8;i++){
			int tx=x+u[i],ty=y+v[i];
			if(tx<0||ty<0||tx>=l||ty>=l||a[tx][ty]>=0) continue;
			a[tx][ty]=a[x][y]+1;
			if(tx==zx&&ty==zy){//到终点了
				cout<<a[tx][ty]<<endl;
				return;
			}
			X.push(tx);Y.push(ty);
		}
	}
}
int main(){
	int n;
	cin>>n;
	while(n--) solve();
	return 0;
}
