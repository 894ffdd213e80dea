#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
struct node{
    short x,y,s;
};
bool vis[305][305];
int L,ex,ey;
int dir[8][2]={{-1,-2},{-2,-1},{-2,1},{-1,2},{1,2},{2,1},{2,-1},{1,-2}};
int bfs(int x,int y){
    queue<node> q;
    node now,nx;
    now.x=x;now.y=y;now.s=0;
    q.push(now);
    while(!q.empty()){
        now=q.front();
        q.pop();
        vis[now.x][now.y]=true;
        if(now.x==ex&&now.y==ey) return now.s;
        for(int i=0;i<8;i++){
            nx.x=now.x+dir[i][0];
            nx.y=now.y+dir[i][1];
            nx.s=now.s+1;
            if(nx.x>=0&&nx.x<L&&nx.y>=0&&nx.y<L&&!vis[nx.x][nx.y])
                q.push(nx);
        }
    }
    return 0;
}
int main(){
    int T,x,y;
    scanf("%d",&T);
    while(T--){
        scanf("%d%d%d%d%d",&L,&x,&y,&ex,&ey);
        memset(vis,0,sizeof vis);
        printf("%d\n",bfs(x,y));
    }
    return 0;
}
