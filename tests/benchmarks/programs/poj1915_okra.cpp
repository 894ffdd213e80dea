#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
const int maxn=305;
int n,vis[maxn][maxn];
int dir[8][2]={{-1,-2},{-2,-1},{-2,1},{-1,2},{1,2},{2,1},{2,-1},{1,-2}};
struct node{int x,y,t;}st,ed;
bool check(int x,int y){
    return x>0&&y>0&&x<n&&y<n&&!vis[x][y];
}
void bfs(){
    queue<node>q;
    q.push(st);
    vis[st.x][st.y]=1;
    while(!q.empty()){
        node a=q.front();q.pop();
        if(a.x==ed.x||a.y==ed.y){
            printf("%d\n",a.t);
            return;
        }
        for(int i=0;i<8;i++){
            node b={a.x+dir[i][0],a.y+dir[i][1],a.t+1};
            if(check(b.x,b.y)){
                vis[b.x][b.y]=1;
                q.push(b);
            }
        }
    }
}
int main(){
    int T;
    scanf("%d",&T);
    while(T--){
        memset(vis,0,sizeof(vis));
        scanf("%d",&n);
        scanf("%d%d%d%d",&st.x,&st.y,&ed.x,&ed.y);
        bfs();
    }
    return 0;
}
