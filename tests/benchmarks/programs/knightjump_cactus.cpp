#include<bits/stdc++.h>
using namespace std;
const int MAXN=10010;
struct Edge{int to,nxt;}e[MAXN*8];
int head[MAXN],ecnt,dis[MAXN],n,S;
bool inq[MAXN];
char s[105][105];
void add(int u,int v){e[++ecnt]={v,head[u]};head[u]=ecnt;}
void spfa(){
	memset(dis,0x7f,sizeof(dis));
	queue<int>q;
	q.push(S);dis[S]=0;
	while(q.size()){
		int u=q.front();q.pop();inq[u]=0;
		for(int i=head[u];i;i=e[i].nxt){
			int v=e[i].to;
			if(dis[v]>dis[u]+1){
				dis[v]=dis[u]+1;
				if(!inq[v])inq[v]=1,q.push(v);
			}
		}
	}
}
int main(){
	scanf("%d",&n);
	for(int i=1;i<=n;i++)scanf("%s",s[i]+1);
	int a[4]={1,1,2,2},b[4]={2,-2,1,-1};
	for(int i=1;i<=n;i++)for(int j=1;j<=n;j++){
		if(s[i][j]=='#')continue;
		int u=(i-1)*n+j;
		if(s[i][j]=='K')S=u;
		for(int k=0;k<4;k++){//建双向边
			int x=i+a[k],y=j+b[k];
			if(x>n||y<1||y>n||s[x][y]=='#')continue;
			add(u,(x-1)*n+y);
			add((x-1)*n+y,u);
		}
	}
	spfa();
	printf("%d\n",dis[1]>MAXN?-1:dis[1]);
	return 0;
}
