#include<stdio.h>
int b[5][5],num;
int a1[8]={1,2,2,1,-1,-2,-2,-1},a2[8]={2,1,-1,-2,-2,-1,1,2};
void search(int x,int y,int n)
{
	int i,j;
	if(n>25)
	{
		if(++num>5) return;
		printf("方案%d\n",num);
		for(i=0;i<25;i++) printf(i%5==4?"%5d\n":"%5d",b[i/5][i%5]);
		return;
	}
	for(j=0;j<8;j++)
	{
		int p=x+a1[j],q=y+a2[j];
		if(p>=0&&p<5&&q>=0&&q<5&&!b[p][q])
		{
			b[p][q]=n;
			search(p,q,n+1);
			b[p][q]=0;
		}
	}
}
int main()
{
	b[0][0]=1;
	search(0,0,2);
	printf("总方案数：%d\n",num);
	return 0;
}
