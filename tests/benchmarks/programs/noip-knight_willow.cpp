#include<cstdio>
int n,m,sx,sy,tx,ty;
long long tot;
const int wx[5]={0,1,1,2,2};
const int wy[5]={0,2,-2,1,-1};
void search(int x,int y)
{
    if(x==tx&&y==ty){tot++;return;}
    if(x>=tx)return;
    for(int i=1;i<=4;i++)
        if(x+wx[i]<=n&&y+wy[i]>=1&&y+wy[i]<=m)
            search(x+wx[i],y+wy[i]);
}
int main()
{
    scanf("%d%d",&n,&m);
    scanf("%d%d%d%d",&sx,&sy,&tx,&ty);
    search(sx,sy);
    printf("%lld\n",tot);
    return 0;
}
