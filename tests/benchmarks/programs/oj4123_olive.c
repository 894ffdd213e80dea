#include<stdio.h>
//用栈模拟递归
struct frame{int x,y,k;}st[100];
int w[13][13];
int ax[8]={-2,-1,1,2,2,1,-1,-2};
int ay[8]={-1,-2,-2,-1,1,2,2,1};
int main()
{
	int t,n,m,i,j,top,num;
	scanf("%d",&t);
	while(t--)
	{
		scanf("%d %d %d %d",&n,&m,&st[1].x,&st[1].y);
		for(i=0;i<13;i++)
			for(j=0;j<13;j++)
				w[i][j]=(i<2||j<2||i>n+1||j>m+1);
		st[1].x+=2;st[1].y+=2;st[1].k=0;
		w[st[1].x][st[1].y]=1;
		top=1;num=0;
		while(top)
		{
			struct frame *p=&st[top];
			if(top==n*m||p->k==8)
			{
				num+=(top==n*m);
				w[p->x][p->y]=0;
				top--;
				continue;
			}
			i=p->x+ax[p->k];
			j=p->y+ay[p->k];
			p->k++;
			if(w[i][j]) continue;
			w[i][j]=1;
			top++;
			st[top].x=i;st[top].y=j;st[top].k=0;
		}
		printf("%d\n",num);
	}
	return 0;
}
