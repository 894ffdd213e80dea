#include<stdio.h>
#include<string.h>
struct Step{char c;int r;}path[30];
int p,q,ok,vis[30][30];
int dx[8]={-1,1,-2,2,-2,2,-1,1};
int dy[8]={-2,-2,-1,-1,1,1,2,2};
void DFS(int x,int y,int num)
{
    path[num].c='A'+y-1;
    path[num].r=x;
    if(num==p*q){ok=1;return;}
    for(int i=0;i<8;i++)
    {
        int nx=x+dx[i],ny=y+dy[i];
        if(nx>0&&nx<=p&&ny>0&&ny<=q&&!vis[nx][ny]&&!ok)
        {
            vis[nx][ny]=1;
            DFS(nx,ny,num+1);
            vis[nx][ny]=0;
        }
    }
}
int main()
{
    int n;
    scanf("%d",&n);
    for(int c=0;c<n;c++)
    {
        scanf("%d%d",&q,&p);
        memset(vis,0,sizeof(vis));
        ok=0;vis[1][1]=1;
        DFS(1,1,1);
        printf("Scenario #%d:\n",c);
        if(ok) for(int i=1;i<=p*q;i++) printf("%c%d",path[i].c,path[i].r);
        else printf("impossible");
        printf("\n\n");
    }
}
