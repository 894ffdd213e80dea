#include<stdio.h>
int d[10][9][10][9];
int ready[10][9];
void calc(int g[][9],int sx,int sy){
    int h[8]={1,2,2,1,-1,-2,-2,-1};
    int i,j,k,change;
    for(i=0;i<10;i++)for(j=0;j<9;j++)g[i][j]=99;
    g[sx][sy]=0;
    do{
        change=0;
        for(i=0;i<10;i++)for(j=0;j<9;j++)for(k=0;k<8;k++){
            int x=i+h[k],y=j+h[(k+2)%8];
            if(x<0||x>9||y<0||y>8)continue;
            if(g[x][y]+1<g[i][j]){
                g[i][j]=g[x][y]+1;
                change=1;
            }
        }
    }while(change);//没有变化就停
}
int main(){
    int n,a,b,c,e;
    scanf("%d",&n);
    while(n-->0){
        scanf("%d%d%d%d",&a,&b,&c,&e);
        if(!ready[a][b]++)calc(d[a][b],a,b);
        printf("%d\n",d[a][b][c][e]);
    }
    return 0;
}
