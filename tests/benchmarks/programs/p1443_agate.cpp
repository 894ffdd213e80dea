#include<bits/stdc++.h>
using namespace std;
struct Cell{bool got;short d;}c[402][402];
inline int read(){int x=0;char ch=getchar();while(!isdigit(ch))ch=getchar();while(isdigit(ch))x=x*10+ch-48,ch=getchar();return x;}
int main(){
	int n=read(),m=read(),x=read(),y=read();
	list<array<int,2>> q{{y,x}};
	c[y][x].got=1;
	for(auto p:q)
		for(int k=0;k<8;k++){
			int u=(k&1?1:-1)*(k&4?1:2)+p[0],v=(k&2?1:-1)*(k&4?2:1)+p[1];
			if(u<1||v<1||u>m||v>n||c[u][v].got)continue;
			c[u][v]={true,short(c[p[0]][p[1]].d+1)};
			q.push_back({u,v});
		}
	for(int i=1;i<=n;i++,putchar(10))
		for(int j=1;j<=m;j++)printf("%-5d",c[j][i].got?c[j][i].d:-1);
}
