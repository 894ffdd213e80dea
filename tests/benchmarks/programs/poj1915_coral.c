#include<stdio.h>
#include<string.h>
struct pos{
    int x;
    int y;
}q[90005];
int step[301][301];
int dx[8]={-2,-2,-1,-1,1,1,2,2};
int dy[8]={-1,1,-2,2,-2,2,-1,1};
int main(){
    int t,l,i,front,rear;
    struct pos s,e,c;
    scanf("%d",&t);
    while(t>0){
        scanf("%d",&l);
        scanf("%d %d",&s.x,&s.y);
        scanf("%d %d",&e.x,&e.y);
        memset(step,0,l*l*sizeof(int));
        front=rear=0;
        q[rear++]=s;
        step[s.x][s.y]=1;
        while(front!=rear&&step[e.x][e.y]==0){
            s=q[front++];
            for(i=0;i<8;i++){
                c.x=s.x+dx[i];
                c.y=s.y+dy[i];
                if(c.x>=0&&c.x<l&&c.y>=0&&c.y<l&&step[c.x][c.y]==0){
                    step[c.x][c.y]=step[s.x][s.y]+1;
                    q[rear++]=c;
                }
            }
        }
        printf("%d\n",step[e.x][e.y]-1);
        t--;
    }
    return 0;
}
