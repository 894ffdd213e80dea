#include<cstdio>
struct point{short x,y;}que[160005];
int n,m,h,t,ans[403][403];
void add(int x,int y,int s){
	if(x<1||y<1||x>n||y>m||ans[x][y])return;
	ans[x][y]=s;
	t++;
	que[t].x=x;que[t].y=y;
}
int main(){
	int x,y;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	add(x,y,1);
	while(h<t){
		h++;
		x=que[h].x;y=que[h].y;
		int s=ans[x][y]+1;
		add(x+1,y+2,s);
		add(x+1,y-2,s);
		add(x-1,y+2,s);
		add(x-1,y-2,s);
		add(x+2,y+1,s);
		add(x+2,y-1,s);
		add(x-2,y+1,s);
		add(x+2,y-1,s);
	}
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++)printf("%-5d",ans[i][j]-1);
		printf("\n");
	}
}
