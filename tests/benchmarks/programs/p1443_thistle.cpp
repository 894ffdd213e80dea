#include<bits/stdc++.h>
using namespace std;
struct zb{int h,l;}q[200000];
int n,m,bs[405][405],tou=1,wei=1;
int hh[8]={-2,-2,2,2,1,-1,1,-1},ll[8]={-1,1,-1,1,2,2,-2,-2};
int guangsou(){
	while(tou<=wei){
		for(int i=0;i<8;i++){
			zb t={q[tou].h+hh[i],q[tou].l+ll[i]};
			if(t.h>=1&&t.h<=n&&t.l>=1&&t.l<=m&&bs[t.h][t.l]==-1){
				bs[t.h][t.l]=bs[q[tou].h][q[tou].l]+1;
				q[++wei]=t;
			}
		}
		tou++;
	}
}
int main(){
	memset(bs,-1,sizeof(bs));
	cin>>n>>m>>q[1].h>>q[1].l;
	bs[q[1].h][q[1].l]=0;
	guangsou();
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++) cout<<left<<setw(5)<<bs[i][j];
		cout<<endl;
	}
	return 0;
}
