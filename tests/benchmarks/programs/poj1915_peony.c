#include<stdio.h>
int qx[100000],qy[100000],head,tail;
int dis[300][300];
int mv[2][8]={{1,1,2,2,-1,-1,-2,-2},{2,-2,1,-1,2,-2,1,-1}};
void push(int x,int y,int d)
{
    qx[tail]=x;
    qy[tail]=y;
    tail++;
    dis[x][y]=d;
}
int main()
{
    int n,len,x0,y0,x1,y1,i,j;
    scanf("%d",&n);
    while(n--)
    {
        scanf("%d%d%d%d%d",&len,&x0,&y0,&x1,&y1);
        for(i=0;i<len;i++)
            for(j=0;j<len;j++)
                dis[i][j]=-1;
        head=0;
        push(x0,y0,0);
        while(head<tail&&dis[x1][y1]<0)
        {
            int x=qx[head],y=qy[head];
            head++;
            for(i=0;i<8;i++)
            {
                int a=x+mv[0][i],b=y+mv[1][i];
                if(a>=0&&a<len&&b>=0&&b<len&&dis[a][b]<0)
                    push(a,b,dis[x][y]+1);
            }
        }
        printf("%d",dis[x1][y1]);
    }
    return 0;
}
