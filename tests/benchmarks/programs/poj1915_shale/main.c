#include<stdio.h>
#include<string.h>
#include "queue.h"
char bj[301][301];
int yd[8][2]={{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
int main()
{
	int t,l,a,b,c,d,i;
	scanf("%d",&t);
	while(t--)
	{
		scanf("%d%d%d%d%d",&l,&a,&b,&c,&d);
		memset(bj,0,sizeof(bj));
		QInit();
		EnQueue(a,b,0);
		bj[a][b]=1;
		while(!QEmpty())
		{
			Item e=DeQueue();
			if(e.x==c&&e.y==d)
			{
				printf("%d\n",e.n);
				break;
			}
			for(i=0;i<8;i++)
			{
				int x=e.x+yd[i][0],y=e.y+yd[i][1];
				if(x>=0&&x<l&&y>=0&&y<l&&!bj[x][y])
				{
					bj[x][y]=1;
					EnQueue(x,y,e.n+1);
				}
			}
		}
	}
	return 0;
}
