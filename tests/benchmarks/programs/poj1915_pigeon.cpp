#include<cstdio>
#include<cstring>
struct Q{
	int x,y,d;
}q[90005];
bool f[301][301];
int X[8]={1,1,-1,-1,2,2,-2,-2},Y[8]={2,-2,2,-2,1,-1,1,-1};
int main(){
	int T;
	scanf("%d",&T);
	while(T--){
		int L,a,b,c,d;
		scanf("%d%d%d%d%d",&L,&a,&b,&c,&d);
		int l=0,r=0;
		q[0].x=a;q[0].y=b;
		q[0].d=1;
		f[a][b]=1;
		while(l<=r){
			if(q[l].x==c&&q[l].y==d){
				printf("%d",q[l].d);
				break;
			}
			for(int i=0;i<8;i++){
				int x=q[l].x+X[i],y=q[l].y+Y[i];
				if(x>=0&&y>=0&&x<L&&y<L&&!f[x][y]){
					f[x][y]=1;
					r++;
					q[r].x=x;q[r].y=y;
					q[r].d=q[l].d+1;
				}
			}
			l++;
		}
	}
	return 0;
}
