#include<iostream>
#include<cstdio>
using namespace std;
int kx[9]={0,-2,-2,-1,-1,1,1,2,2};
int ky[9]={0,1,-1,2,-2,2,-2,1,-1};
int f[30];
int c[30][30];
int main()
{
    int n,m,x,y;
    cin>>n>>m>>x>>y;
    for(int i=0;i<8;i++)
    {
        int a=x+kx[i],b=y+ky[i];
        if(a>=0&&b>=0) c[a][b]=1;
    }
    f[0]=1;
    for(int i=0;i<=n;i++)
        for(int j=0;j<=m;j++)
        {
            if(c[i][j]) f[j]=0;
            else if(j) f[j]+=f[j-1];//滚动数组
        }
    cout<<f[m]<<endl;
    return 0;
}
