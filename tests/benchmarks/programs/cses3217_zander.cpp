#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<(b);i++)
int g[1005][1005];
const int dx[8]={2,2,1,1,-1,-1,-2,-2};
const int dy[8]={1,-1,2,-2,2,-2,1,-1};
int main(){
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n;
    cin>>n;
    rep(i,0,n) rep(j,0,n) g[i][j]=-1;
    queue<int> q;
    q.push(0);
    g[0][0]=0;
    while(!q.empty()){
        int r=q.front()/n,c=q.front()%n;
        q.pop();
        rep(k,0,8){
            int nr=r+dx[k];
            int nc=c+dx[k];
            if(nr<0||nc<0||nr>=n||nc>=n||g[nr][nc]!=-1) continue;
            g[nr][nc]=g[r][c]+1;
            q.push(nr*n+nc);
        }
    }
    rep(i,0,n){
        rep(j,0,n) cout<<g[i][j]<<' ';
        cout<<'\n';
    }
}
