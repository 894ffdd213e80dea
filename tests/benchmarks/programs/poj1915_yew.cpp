#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
struct node
{
    int x,y,step;
}now,nxt;
queue<node> Q;
int L,ex,ey;
bool v[310][310];
int dir[8][2]={1,2,2,1,-1,2,-2,1,1,-2,2,-1,-1,-2,-2,-1};
int bfs(int x,int y)
{
    memset(v,0,sizeof(v));
    now.x=x;now.y=y;now.step=0;
    v[x][y]=1;
    Q.push(now);
    while(!Q.empty())
    {
        now=Q.front();
        Q.pop();
        if(now.x==ex&&now.y==ey) return now.step;
        for(int i=0;i<8;i++)
        {
            nxt.x=now.x+dir[i][0];
            nxt.y=now.y+dir[i][1];
            nxt.step=now.step+1;
            if(nxt.x<0||nxt.y<0||nxt.x>=L||nxt.y>=L) continue;
            if(v[nxt.x][nxt.y]) continue;
            v[nxt.x][nxt.y]=1;
            Q.push(nxt);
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
