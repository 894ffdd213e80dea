#include<stdio.h>
long long lu[25][25];
int kong[25][25];
int main(){
    int n,m,x,y,i,j;
    scanf("%d%d%d%d",&n,&m,&x,&y);
    //标记马的控制点
    for(i=0;i<=n;i++){
        for(j=0;j<=m;j++){
            int s=(i-x)*(i-x)+(j-y)*(j-y);
            if(s==0||s==5) kong[i][j]=1;
        }
    }
    for(j=0;j<=m;j++){
        if(kong[0][j]) break;
        lu[0][j]=1;
    }
    for(i=0;i<=n;i++){
        if(kong[i][0]) continue;
        lu[i][0]=1;
    }
    for(i=1;i<=n;i++){
        for(j=1;j<=m;j++){
            if(kong[i][j]==0)
                lu[i][j]=lu[i-1][j]+lu[i][j-1];
        }
    }
    printf("%lld\n",lu[n][m]);
    return 0;
}
