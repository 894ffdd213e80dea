#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
struct P{int x,y,s;};
queue<P> Q;
bool vis[305][305];
int L,ex,ey;
int dir[8][2]={{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
int bfs(int x,int y)
{
    memset(vis,0,sizeof(vis));
    P now,nxt;
    now.x=x;now.y=y;now.s=0;
    vis[x][y]=true;
    Q.push(now);
    while(!Q.empty())
    {
        now=Q.front();
        Q.pop();
        if(now.x==ex&&now.y==ey) return now.s;
        for(int k=0;k<8;k++)
        {
            nxt.x=now.x+dir[k][0];
            nxt.y=now.y+dir[k][1];
            nxt.s=now.s+1;
            if(nxt.x>=0&&nxt.x<L&&nxt.y>=0&&nxt.y<L&&!vis[nxt.x][nxt.y])
            {
                vis[nxt.x][nxt.y]=true;
                Q.push(nxt);
            }
        }
    }
    return 0;
}
int main()
{
    int T,x,y;
    scanf("%d",&T);
    while(T--)
    {
        scanf("%d",&L);
        scanf("%d%d",&x,&y);
        scanf("%d%d",&ex,&ey);
        printf("%d\n",bfs(x,y));
    }
    return 0;
}
