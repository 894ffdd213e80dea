#include<cstdio>
int n,m,ans;
int h[4]={2,1,-1,-2};
int l[4]={1,2,2,1};
void f(int x,int y){
	if(x==n&&y==m){
		ans++;
		return;
	}
	for(int i=0;i<4;i++){
		int a=x+h[i],b=y+l[i];
		if(a<=n&&b<=m){
			f(a,b);
		}
	}
}
int main(){
	scanf("%d%d",&n,&m);
	f(0,0);
	printf("%d",ans);
	return 0;
}
