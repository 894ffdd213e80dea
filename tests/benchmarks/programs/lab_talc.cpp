//求5*5棋盘上马的所有周游路线
#include<iostream>
#include<cstdio>
using namespace std;
int h[6][6],cnt;
int u[9]={0,1,2,2,1,-1,-2,-2,-1};
int v[9]={0,-2,-1,1,2,2,1,-1,-2};
void print(){
    cnt++;
    printf("No.%d\n",cnt);
    for(int i=1;i<=5;i++){
        for(int j=1;j<=5;j++)printf("%4d",h[i][j]);
        printf("\n");
    }
}
void sou(int x,int y,int t){
    for(int k=1;k<8;k++){
        int xx=x+u[k],yy=y+v[k];
        if(xx>=1&&xx<=5&&yy>=1&&yy<=5&&h[xx][yy]==0){
            h[xx][yy]=t;
            if(t==25)print();
            else sou(xx,yy,t+1);
            h[xx][yy]=0;
        }
    }
}
int main(){
    int x,y;
    cout<<"输入出发点(1-5):";
    cin>>x>>y;
    h[x][y]=1;
    sou(x,y,2);
    cout<<"共"<<cnt<<"条路线"<<endl;
    return 0;
}
