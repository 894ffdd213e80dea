#include<bits/stdc++.h>
#define ll long long
using namespace std;
const int fx[]={-2,-1,1,2,2,1,-1,-2};
const int fy[]={1,2,2,1,-1,-2,-2,-1};
ll g[40][40];
bool s[40][40];
int ex,ey,cx,cy;
int main(){
    cin>>ex>>ey>>cx>>cy;
    ex+=2;ey+=2;cx+=2;cy+=2;//整体平移
    for(int i=0;i<8;i++)
        s[cx+fx[i]][cy+fy[i]]=1;
    g[1][2]=1;
    for(int i=2;i<=ex;i++){
        for(int j=2;j<=ey;j++){
            if(!s[i][j]) g[i][j]=g[i-1][j]+g[i][j-1];
        }
    }
    cout<<g[ex][ey];
    return 0;
}
