#include<cstdio>
#include<algorithm>
using namespace std;
long long f[2][23];
int bx,by,mx,my;
inline bool ctl(int x,int y){return (x==mx&&y==my)||(abs(mx-x)+abs(my-y)==3&&max(abs(mx-x),abs(my-y))==2);}
int main(){
    scanf("%d%d%d%d",&bx,&by,&mx,&my);
    ++bx,++by,++mx,++my;
    f[0][1]=1;
    for(int i=1;i<=bx;i++)
        for(int j=1;j<=by;j++)
            f[i&1][j]=ctl(i,j)?0:f[~i&1][j]+f[i&1][j-1];
    return printf("%lld\n",f[bx&1][by]),0;
}
