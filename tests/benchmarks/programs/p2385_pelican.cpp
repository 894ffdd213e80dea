#include<bits/stdc++.h>
using namespace std;
int n,m,m1,m2;
int c[40][40];
bool z[40][40];
struct cow{
    int x,y,k;
};
queue<cow> q;
int main(){
    int wx[8]={m1,m1,m2,m2,-m1,-m1,-m2,-m2};
    int wy[8]={m2,-m2,m1,-m1,m2,-m2,m1,-m1};
    cin>>n>>m>>m1>>m2;
    for(int i=1;i<=n;i++)
        for(int j=1;j<=m;j++){
            cin>>c[i][j];
            if(c[i][j]==3){
                q.push({i,j,0});
                z[i][j]=true;
            }
        }
    while(!q.empty()){
        cow o=q.front();q.pop();
        if(c[o.x][o.y]==4){
            cout<<o.k;
            break;
        }
        for(int i=0;i<8;i++){
            int x=o.x+wx[i],y=o.y+wy[i];
            if(x<1||y<1||x>n||y>m||z[x][y]) continue;
            if(c[x][y]==0) continue;
            z[x][y]=true;
            q.push({x,y,o.k+1});
        }
    }
    return 0;
}
