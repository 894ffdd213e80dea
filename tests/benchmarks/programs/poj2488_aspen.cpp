#include<cstdio>
#include<cstring>
int p,q;
bool vis[30][30],ok;
char road[60];
int dl[8]={-2,-2,-1,-1,1,1,2,2};//字母
int dn[8]={-1,1,-2,2,2,-2,1,-1};//数字
void dfs(int l,int n,int k){
    road[2*k]='A'+l;
    road[2*k+1]='1'+n;
    if(k==p*q-1){
        road[2*k+2]=0;
        ok=true;
        return;
    }
    vis[l][n]=true;
    for(int i=0;i<8&&!ok;i++){
        int a=l+dl[i],b=n+dn[i];
        if(a>=0&&a<q&&b>=0&&b<p&&!vis[a][b])
            dfs(a,b,k+1);
    }
    vis[l][n]=false;
}
int main(){
    int T;
    scanf("%d",&T);
    for(int cas=1;cas<=T;cas++){
        scanf("%d%d",&p,&q);
        memset(vis,0,sizeof(vis));
        ok=false;
        dfs(0,0,0);
        printf("Scenario #%d:\n",cas);
        if(ok) printf("%s\n\n",road);
        else printf("impossible\n\n");
    }
    return 0;
}
