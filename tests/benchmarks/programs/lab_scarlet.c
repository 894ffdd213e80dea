#include<stdio.h>
#include<time.h>
#define X 5
#define Y 5
int chess[X][Y];
int count=0;
int mx[]={1,2,2,1,-1,-2,-2,-1};
int my[]={-2,-1,1,2,2,1,-1,-2};
void show()
{
	int i,j;
	printf("第%d种走法:\n",count);
	for(i=0;i<X;i++)
	{
		for(j=0;j<Y;j++)
			printf("%d\t",chess[i][j]);
		printf("\n");
	}
}
void horse(int x,int y,int tag)
{
	int k;
	chess[x][y]=tag;
	if(tag==X*Y)
	{
		count++;
		show();
	}
	else for(k=0;k<8;k++)
	{
		int a=x+mx[k],b=y+my[k];
		if(a>=0&&a<X&&b>=0&&b<Y&&!chess[a][b])
			horse(a,b,tag+1);
	}
	chess[x][y]=0;
}
int main()
{
	clock_t t=clock();
	horse(0,0,1);
	printf("一共有%d种走法\n",count);
	printf("用时%.3f秒\n",(double)(clock()-t)/CLOCKS_PER_SEC);
	return 0;
}
