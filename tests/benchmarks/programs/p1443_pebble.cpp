#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define ID(x,y) ((x)*512+(y))
#define OK(x,y) ((x)>=1&&(x)<=n&&(y)>=1&&(y)<=m)
using namespace std;
int n,m,d[512*402];
vector<int> q;
inline int read(){
	int s=0;char c=getchar();
	while(c<'0'||c>'9')c=getchar();
	while(c>='0'&&c<='9')s=s*10+(c^48),c=getchar();
	return s;
}
signed main(){
	n=read(),m=read();
	int x=read(),y=read();
	q.push_back(ID(x,y));
	d[q[0]]=1;
	for(size_t h=0;h<q.size();++h){
		x=q[h]>>9,y=q[h]&511;
		rep(i,-2,2)rep(j,-2,2)
			if(i*i+j*j==5&&OK(x+i,y+j)&&!d[ID(x+i,y+j)])
				d[ID(x+i,y+j)]=d[q[h]]+1,q.push_back(ID(x+i,y+j));
	}
	rep(i,1,n){
		rep(j,1,m)printf("%-5d",d[ID(i,j)]-1);
		putchar(10);
	}
	return 0;
}
