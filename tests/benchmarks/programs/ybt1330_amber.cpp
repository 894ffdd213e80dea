#include<iostream>
#include<cstring>
using namespace std;
int f[101][101];
void dfs(int x,int y,int s){
    if(x<1||y<1||x>100||y>100||s>=f[x][y]||s>max(x,y)/2+3) return;
    f[x][y]=s;
    for(int i=2;i>=-2;i--)
        for(int j=2;j>=-2;j--)
            if(i*i+j*j>4) dfs(x+i,y+j,s+1);
}
int main(){
    memset(f,127,sizeof f);
    dfs(1,1,0);
    int x,y;
    while(cin>>x>>y) cout<<f[x][y]<<endl;
}
