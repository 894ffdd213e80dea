#include<bits/stdc++.h>
using namespace std;
int dx[8]={-2,-2,-1,1,2,2,1,-1};
int dy[8]={-1,1,2,2,1,-1,-2,-2};
int zi[11][11],dis[11][11],cnt[11][11],pre[11][11];
int sx,sy,ex,ey;
void print(int x,int y){
    if(x!=sx||y!=sy){
        print(pre[x][y]/11,pre[x][y]%11);
        cout<<"-";
    }
    cout<<"("<<x<<","<<y<<")";
}
int main(){
    int M;
    cin>>sx>>sy>>ex>>ey>>M;
    while(M--){
        int a,b;
        cin>>a>>b;
        zi[a][b]=1;
    }
    memset(dis,-1,sizeof(dis));
    queue<int> q;
    q.push(sx*11+sy);
    dis[sx][sy]=0;
    cnt[sx][sy]=1;
    while(!q.empty()){
        int x=q.front()/11,y=q.front()%11;
        q.pop();
        for(int i=0;i<8;i++){
            int a=x+dx[i],b=y+dy[i];
            if(a<0||a>10||b<0||b>10) continue;
            if(zi[a][b]) continue;
            if(dis[a][b]==-1){
                dis[a][b]=dis[x][y]+1;
                pre[a][b]=x*11+y;
                q.push(a*11+b);
            }
            if(dis[a][b]==dis[x][y]+1) cnt[a][b]+=cnt[x][y];//最短路条数
        }
    }
    if(cnt[ex][ey]==1) print(ex,ey);
    else cout<<cnt[ex][ey];
    cout<<endl;
    return 0;
}
