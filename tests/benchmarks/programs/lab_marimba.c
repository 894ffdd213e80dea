#include<stdio.h>
int n,used[10][10],px[100],py[100];
int a[8]={2,1,-1,-2,-2,-1,1,2},b[8]={1,2,2,1,-1,-2,-2,-1};
int ok(int x,int y){
    return x>=1&&x<=n&&y>=1&&y<=n&&!used[x][y];
}
int Try(int x,int y,int k){
    int du[8],i,j,m;
    used[x][y]=1;
    px[k]=x;py[k]=y;
    if(k==n*n) return 1;
    for(i=0;i<8;i++){
        du[i]=99;
        if(ok(x+a[i],y+b[i])){
            du[i]=0;
            for(j=0;j<8;j++) du[i]+=ok(x+a[i]+a[j],y+b[i]+b[j]);
        }
    }
    while(1){
        m=0;
        for(i=1;i<8;i++) if(du[i]<du[m]) m=i;
        if(du[m]==99) break;
        du[m]=99;
        if(Try(x+a[m],y+b[m],k+1)) return 1;
    }
    used[x][y]=0;
    return 0;
}
int main(){
    int x,y,i;
    printf("棋盘的边长n(5-8)=");
    scanf("%d",&n);
    printf("起点坐标(从1开始,格式 x,y):");
    scanf("%d,%d",&x,&y);
    if(n%2==1&&(x+y)%2==1||!Try(x,y,1)){
        printf("无解\n");
        return 0;
    }
    for(i=1;i<=n*n;i++){
        printf("(%d,%d)",px[i],py[i]);
        if(i<n*n) printf("->");
        if(i%n==0) printf("\n");
    }
    return 0;
}
