#include<bits/stdc++.h>
using namespace std;
int T,n,m,x,y;
int ans;
int vis[11][11];
int nx[8]={-2,-2,-1,-1,1,1,2,2};
int ny[8]={1,-1,2,-2,2,-2,1,-1};
void dfs(int a,int b,int s){
    if(s==n*m){
        ans++;//走完了
        return;
    }
    for(int i=0;i<8;i++){
        int c=a+nx[i],d=b+ny[i];
        if(c<0||d<0||c>n-1||d>m-1||vis[c][d])continue;
        vis[c][d]=1;
        dfs(c,d,s+1);
        vis[c][d]=0;
    }
}
int main(){
    cin>>T;
    while(T--){
        cin>>n>>m>>x>>y;
        memset(vis,0,sizeof vis);
        dfs(x,y,1);
        cout<<ans<<"\n";
    }
    return 0;
}
