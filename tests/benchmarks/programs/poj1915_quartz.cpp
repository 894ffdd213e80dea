#include<iostream>
#include<cstring>
#include<queue>
using namespace std;
int s[300][300],n;
const int D[]={-2,-1,2,1,-2,1,2,-1,-2};
int meet(){
	int a,b,c,d;
	cin>>n>>a>>b>>c>>d;
	if(a==c&&b==d)return 0;
	memset(s,0,sizeof(s));
	queue<int> q[2];
	s[a][b]=1;q[0].push(a*n+b);
	s[c][d]=-1;q[1].push(c*n+d);
	for(int w=0;;w^=1)
		for(int k=q[w].size();k--;q[w].pop()){
			int x=q[w].front()/n,y=q[w].front()%n;
			for(int i=0;i<8;i++){
				unsigned u=x+D[i],v=y+D[i+1];
				if(u>=n||v>=n)continue;
				if(s[u][v]*s[x][y]<0)return abs(s[u][v]-s[x][y])-1;
				if(!s[u][v])s[u][v]=s[x][y]+1-2*w,q[w].push(u*n+v);
			}
		}
}
int main(){int t;for(cin>>t;t--;)cout<<meet()<<endl;}
