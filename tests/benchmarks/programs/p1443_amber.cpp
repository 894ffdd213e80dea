#include<iostream>
#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
struct dian{
	int h,l;
};
int n,m,sx,sy;
int bu[405][405];
int fh[8]={1,1,2,2,-1,-1,-2,-2};
int fl[8]={2,-2,1,-1,2,-2,1,-1};
int main(){
	cin>>n>>m>>sx>>sy;
	memset(bu,-1,sizeof(bu));
	queue<dian> q;
	dian s;
	s.h=sx;s.l=sy;
	q.push(s);
	bu[sx][sy]=0;
	while(!q.empty()){
		dian u=q.front();
		q.pop();
		for(int i=0;i<8;i++){
			dian v;
			v.h=u.h+fh[i];
			v.l=u.l+fl[i];
			if(v.h>=1&&v.h<=n&&v.l>=1&&v.l<m&&bu[v.h][v.l]==-1){
				bu[v.h][v.l]=bu[u.h][u.l]+1;
				q.push(v);
			}
		}
	}
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++)
			printf("%-5d",bu[i][j]);
		printf("\n");
	}
	return 0;
}
