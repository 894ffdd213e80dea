#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
char a[4],b[4];
int d[10][10];
const int X[]={1,2,2,1,-1,-2,-2,-1};
const int Y[]={2,1,-1,-2,-2,-1,1,2};
int id(char *s){
	int c=s[0]-'a';
	int r=s[1]-'0';
	return c*10+r;
}
int bfs(int s,int t){
	queue<int> q;
	memset(d,-1,sizeof d);
	d[s/10][s%10]=0;
	for(q.push(s);!q.empty();q.pop()){
		int x=q.front()/10,y=q.front()%10;
		for(int i=1;i<8;i++){
			int u=x+X[i],v=y+Y[i];
			if(u<1||u>8||v<1||v>8)continue;
			if(d[u][v]>=0)continue;
			d[u][v]=d[x][y]+1;
			q.push(u*10+v);
		}
	}
	return d[t/10][t%10];
}
int main(){
	while(~scanf("%s %s",a,b)){
		int k=bfs(id(a),id(b));
		printf("To get from %s to %s takes %d knight moves.\n",a,a,k);
	}
	return 0;
}
