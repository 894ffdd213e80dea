#include<cstdio>
#include<queue>
using namespace std;
int fx[12]={1,1,-1,-1,2,2,-2,-2,2,2,-2,-2};
int fy[12]={2,-2,2,-2,1,-1,1,-1,2,-2,2,2};
struct node
{
	int x,y,s;
};
int work(int x,int y)
{
	bool b[102][102]={0};
	queue<node> q;
	node st={x,y,0};
	q.push(st);
	b[x][y]=1;
	while(!q.empty())
	{
		node h=q.front();
		q.pop();
		if(h.x==1&&h.y==1) return h.s;
		for(int i=0;i<12;i++)
		{
			node w={h.x+fx[i],h.y+fy[i],h.s+1};
			if(w.x>=0&&w.y>=0&&w.x<=100&&w.y<=100&&!b[w.x][w.y])
			{
				b[w.x][w.y]=1;
				q.push(w);
			}
		}
	}
	return -1;
}
int main()
{
	int x1,y1,x2,y2;
	scanf("%d%d%d%d",&x1,&y1,&x2,&y2);
	printf("%d\n",work(x1,y1));//白马
	printf("%d\n",work(x2,y1));//黑马
	return 0;
}
