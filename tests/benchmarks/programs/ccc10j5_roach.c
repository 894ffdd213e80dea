#include<stdio.h>
int min=7;
int c,d;
int v[9][9];
int mx[8]={1,2,2,1,-1,-2,-2,-1};
int my[8]={2,1,-1,-2,-2,-1,1,2};
void go(int x,int y,int n)
{
    int i;
    if(n>=min) return;
    if(x==c&&(y=d))
    {
        min=n;
        return;
    }
    v[x][y]=1;
    for(i=0;i<8;i++)
    {
        int p=x+mx[i],q=y+my[i];
        if(p>=1&&p<=8&&q>=1&&q<=8&&v[p][q]==0)
            go(p,q,n+1);
    }
    v[x][y]=0;
}
int main()
{
    int a,b;
    scanf("%d %d",&a,&b);
    scanf("%d %d",&c,&d);
    go(a,b,0);
    printf("%d\n",min);
    return 0;
}
