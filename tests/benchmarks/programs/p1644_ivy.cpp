#include<bits/stdc++.h>
using namespace std;
int n,m,ans;
int up[5]={0,2,1,-1,-1};
int rt[5]={0,1,2,2,1};
void dfs(int x,int y){
    if(x==n&&y==m){
        ++ans;
        return ;
    }
    for(int i=1;i<=4;++i){//四个方向
        int nx=x+up[i],ny=y+rt[i];
        if(nx>=0&&nx<=n&&ny<=m) dfs(nx,ny);
    }
}
int main(){
    scanf("%d%d",&m,&n);
    dfs(0,0);
    printf("%d",ans);
    return 0;
}
