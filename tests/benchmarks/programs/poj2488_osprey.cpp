#include<cstdio>
#include<cstring>
using namespace std;
int p,q;
bool vis[30][30],flag;
char path[80];
int dc[8]={-2,-1,1,2,2,1,-1,-2};
int dr[8]={1,2,2,1,-1,-2,-2,-1};
void dfs(int c,int r,int k)
{
    path[2*k]='A'+c;
    path[2*k+1]='1'+r;
    if(k==p*q-1)
    {
        path[2*k+2]='\0';
        flag=true;
        return;
    }
    vis[c][r]=true;
    for(int i=0;i<8&&!flag;i++)
    {
        int cc=c+dc[i],rr=r+dr[i];
        if(cc>=0&&cc<q&&rr>=0&&rr<p&&!vis[cc][rr])
            dfs(cc,rr,k+1);
    }
    vis[c][r]=false;
}
int main()
{
    int n;
    scanf("%d",&n);
    for(int cas=1;cas<=n;cas++)
    {
        scanf("%d%d",&p,&q);
        memset(vis,false,sizeof(vis));
        flag=false;
        for(int c=0;c<q&&!flag;c++)
            for(int r=0;r<p&&!flag;r++)
                dfs(c,r,0);
        printf("Scenario #%d:\n",cas);
        if(flag) printf("%s\n\n",path);
        else printf("impossible\n\n");
    }
    return 0;
}
