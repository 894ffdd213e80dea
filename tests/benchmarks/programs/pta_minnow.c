#include<stdio.h>
int main()
{
    int dx[8]={1,2,2,1,-1,-2,-2,-1};
    int dy[8]={2,1,-1,-2,-2,-1,1,2};
    int T;
    scanf("%d",&T);
    for(int t=0;t<T;t++)
    {
        int x1,x2,y1,y2;
        int qipan[10][10];
        scanf("%d %d %d %d",&x1,&x2,&y1,&y2);
        for(int i=0;i<10;i++)
            for(int j=0;j<10;j++)
                qipan[i][j]=-1;
        qipan[x1][y1]=0;
        //一层一层往外扩
        for(int bu=0;bu<10;bu++)
        {
            for(int i=0;i<10;i++)
            {
                for(int j=0;j<9;j++)
                {
                    if(qipan[i][j]!=bu) continue;
                    for(int k=0;k<8;k++)
                    {
                        int p=i+dx[k],q=j+dy[k];
                        if(p>=0&&p<10&&q>=0&&q<9&&qipan[p][q]==-1)
                            qipan[p][q]=bu+1;
                    }
                }
            }
        }
        printf("%d\n",qipan[x2][y2]);
    }
    return 0;
}
