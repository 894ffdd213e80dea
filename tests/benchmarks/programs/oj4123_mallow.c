#include<stdio.h>
int qipan[10][10];
int hang,lie,fangan;
int xx[8]={1,-1,1,-1,2,-2,2,-2};
int yy[8]={2,2,-2,-2,1,1,-1,-1};
void zou(int x,int y,int bu)
{
    int k;
    if(x<0||y<0||x>=hang||y>=lie||qipan[x][y]==1)
        return;
    if(bu==hang*lie)
    {
        fangan=fangan+1;
        return;
    }
    qipan[x][y]=1;
    for(k=0;k<8;k++)
    {
        zou(x+xx[k],y+yy[k],bu+1);
    }
}
int main()
{
    int t,x,y,i;
    scanf("%d",&t);
    for(i=1;i<=t;i++)
    {
        scanf("%d%d%d%d",&hang,&lie,&x,&y);
        fangan=0;
        zou(x,y,0);
        printf("%d\n",fangan);
    }
    return 0;
}
