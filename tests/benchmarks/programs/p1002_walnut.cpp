#include<iostream>
using namespace std;
long long C(int a,int b){
	if(a<0||b<0) return 0;
	long long r=1;
	for(int i=1;i<=b;i++) r=r*(a+i)/i;
	return r;
}
int main(){
	int n,m,x,y;
	int dx[]={0,1,1,-1,-1,2,2,-2,-2},dy[]={0,2,-2,2,-2,1,-1,1,-1};
	cin>>n>>m>>x>>y;
	long long ans=C(n,m);
	for(int i=0;i<9;i++){
		int p=x+dx[i],q=y+dy[i];
		ans-=C(p,q)*C(n-p,m-q);
	}
	cout<<(ans<0?0:ans);
}
