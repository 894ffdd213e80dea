#include<stdio.h>
#include<string.h>
struct{int x,y;}q[100];
int step[9][9],head,tail;
int dx[]={1,1,-1,-1,2,2,-2,-2},dy[]={2,-2,2,-2,1,-1,1,-1};
int main()
{
	char c1,c2;
	int r1,r2,i;
	while(scanf(" %c%d %c%d",&c1,&r1,&c2,&r2)!=0)
	{
		memset(step,-1,sizeof(step));
		head=tail=0;
		q[tail].x=c1-96;q[tail++].y=r1;
		step[c1-96][r1]=0;
		for(;head<tail;head++)
			for(i=0;i<8;i++)
			{
				int x=q[head].x+dx[i],y=q[head].y+dy[i];
				if(x>=1&&x<=8&&y>=1&&y<=8&&step[x][y]<0)
				{
					step[x][y]=step[q[head].x][q[head].y]+1;
					q[tail].x=x;q[tail++].y=y;
				}
			}
		printf("To get from %c%d to %c%d takes %d knight moves.\n",c1,r1,c2,r2,step[c2-96][r2]);
	}
	return 0;
}
