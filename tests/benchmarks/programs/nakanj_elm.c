#include<stdio.h>
int a[8]={1,2,2,1,-1,-2,-2,-1},b[8]={2,1,-1,-2,-2,-1,1,2};
int main()
{
    int t;
    char s[5],e[5];
    scanf("%d",&t);
    while(t--)
    {
        int d[8][8],i,j,k,now=0;
        scanf("%s%s",s,e);
        for(i=0;i<8;i++)
            for(j=0;j<8;j++)
                d[i][j]=-1;
        d[s[0]-'a'][s[1]-'1']=0;
        for(now=0;now<6;now++)//一层一层往外扩
            for(i=0;i<8;i++)
                for(j=0;j<8;j++)
                {
                    if(d[i][j]!=now) continue;
                    for(k=0;k<8;k++)
                    {
                        int x=i+a[k];
                        int y=j+a[k];
                        if(x>=0&&x<8&&y>=0&&y<8&&d[x][y]==-1)
                            d[x][y]=now+1;
                    }
                }
        printf("%d\n",d[e[0]-'a'][e[1]-'1']);
    }
    return 0;
}
