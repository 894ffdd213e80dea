#include<bits/stdc++.h>
using namespace std;
#define int unsigned long long
int f[2][32];
signed main(){
    signed n,m,x,y;
    cin>>n>>m>>x>>y;
    auto bad=[=](signed i,signed j){
        return (i==x&&j==y)||(abs(i-x)+abs(j-y)==3&&i!=x&&j!=y);
    };
    f[1][1]=1;
    for(signed i=0;i<=n;i++)
        for(signed j=1;j<=m+1;j++)
            f[i&1][j]=bad(i,j-1)?0:f[(i&1)^1][j]+f[i&1][j-1];
    cout<<f[n&1][m+1];
}
