#include<bits/stdc++.h>
#define ll unsigned int
using namespace std;
ll dp[25][25];
int vis[25][25];
int d[9][2]={{0,0},{1,1},{1,-2},{-1,2},{-1,-2},{2,1},{2,-1},{-2,1},{-2,-1}};
int main()
{
    int n,m,a,b;
    cin>>n>>m>>a>>b;
    for(int i=0;i<9;i++){
        int x=a+d[i][0],y=b+d[i][1];
        if(x>=0&&y>=0) vis[x][y]=1;
    }
    dp[0][0]=!vis[0][0];
    for(int i=0;i<=n;i++){
        for(int j=0;j<=m;j++){
            if(vis[i][j]||i+j==0) continue;
            ll up=i?dp[i-1][j]:0,lf=j?dp[i][j-1]:0;
            dp[i][j]=up+lf;
        }
    }
    cout<<dp[n][m];
}
