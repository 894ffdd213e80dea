#include<stdio.h>
int a[405][405];
int main(){
    int n,m,x,y,i,j,k,s;
    int d[8][2]={{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
    scanf("%d%d%d%d",&n,&m,&x,&y);
    a[x+1][y+1]=1;
    for(s=1;s<=n*m;s++)
        for(i=2;i<=n+1;i++)
            for(j=2;j<=m+1;j++)
                if(a[i][j]==s)
                    for(k=0;k<8;k++)
                        if(a[i+d[k][0]][j+d[k][1]]==0) a[i+d[k][0]][j+d[k][1]]=s+1;
    for(i=2;i<=n+1;i++){
        for(j=2;j<=m+1;j++) printf("%-5d",a[i][j]-1);
        printf("\n");
    }
    return 0;
}
