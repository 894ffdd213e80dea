#include<stdio.h>
int a[10][10],n,m,res[20],now;
int full(){
	for(int i=0;i<n;i++)for(int j=0;j<m;j++)if(!a[i][j])return 0;
	return 1;
}
void ma(int x,int y){
	if(x<0||y<0||x>=n||y>=m||a[x][y])return;
	a[x][y]^=1;
	if(full())res[now]++;
	else{
		ma(x+1,y+2);ma(x+2,y+1);ma(x+2,y-1);ma(x+1,y-2);
		ma(x-1,y-2);ma(x-2,y-1);ma(x-2,y+1);ma(x-1,y+2);
	}
	a[x][y]^=1;
}
int main(){
	int t,x,y;
	scanf("%d",&t);
	for(now=0;now<t;now++){
		scanf("%d%d%d%d",&n,&m,&x,&y);
		ma(x,y);
	}
	for(now=0;now<t;now++)printf("%d\n",res[now]);
	return 0;
}
