#include<bits/stdc++.h>
using namespace std;
int f[410][410],n,m,x,y;
void upd(int i,int j){
    int &t=f[i][j];
    t=min({t,f[i-2][j-1]+1,f[i-2][j+1]+1,f[i-1][j-2]+1,f[i-1][j+2]+1});
    t=min({t,f[i+2][j-1]+1,f[i+2][j+1]+1,f[i+1][j-2]+1,f[i+1][j+2]+1});
}
int main(){
    cin>>n>>m>>x>>y;
    memset(f,0x3f,sizeof(f));
    f[x+1][y+1]=0;
    //正着扫一遍，倒着扫一遍
    for(int i=2;i<=n+1;i++)
        for(int j=2;j<=m+1;j++) upd(i,j);
    for(int i=n+1;i>=2;i--)
        for(int j=m+1;j>=2;j--) upd(i,j);
    for(int i=2;i<=n+1;i++){
        for(int j=2;j<=m+1;j++) printf("%-5d",f[i][j]>1e8?-1:f[i][j]);
        puts("");
    }
}
