//双向bfs
#include<cstdio>
#include<queue>
#include<utility>
using namespace std;
typedef pair<int,int> pii;
int dis[2][301][301],tag[2][301][301];
int L,now;
int dx[]={-2,-2,-1,-1,1,1,2,2},dy[]={1,-1,2,-2,2,-2,1,-1};
int expand(queue<pii> &q,int k)
{
    for(int c=q.size();c>0;c--)
    {
        pii u=q.front();q.pop();
        for(int i=0;i<8;i++)
        {
            int x=u.first+dx[i],y=u.second+dy[i];
            if(x<0||y<0||x>=L||y>=L||tag[k][x][y]==now) continue;
            tag[k][x][y]=now;
            dis[k][x][y]=dis[k][u.first][u.second]+1;
            if(tag[!k][x][y]==now) return dis[0][x][y]+dis[1][x][y];
            q.push(pii(x,y));
        }
    }
    return -1;
}
int main()
{
    int T;
    scanf("%d",&T);
    for(now=1;now<=T;now++)
    {
        queue<pii> q[2];
        scanf("%d",&L);
        for(int k=0;k<2;k++)
        {
            int x,y;
            scanf("%d%d",&x,&y);
            q[k].push(pii(x,y));
            tag[k][x][y]=now;
            dis[k][x][y]=0;
        }
        int r=q[0].front()==q[1].front()?0:-1;
        while(r<0&&!q[0].empty()&&!q[1].empty())
        {
            int k=q[1].size()<q[0].size();
            r=expand(q[k],k);
        }
        printf("%d\n",r);
    }
    return 0;
}
