#include<stdio.h>
#include<string.h>
#include<stdlib.h>
int B[8][8];
int step[8][2]={{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};
int Free(int x,int y)
{
	if(x<0||y<0||x>7||y>7) return 0;
	return !B[x][y];
}
int Weight(int x,int y)//出路少的优先，一样多时离中心远的优先
{
	int i,c=0;
	for(i=0;i<8;i++) c+=Free(x+step[i][0],y+step[i][1]);
	return c*100-(2*x-7)*(2*x-7)-(2*y-7)*(2*y-7);
}
void Run(int x,int y)
{
	int n,i,j,k,w;
	memset(B,0,sizeof(B));
	B[x][y]=1;
	for(n=2;n<=64;n++)
	{
		k=-1;w=9999;
		for(i=0;i<8;i++)
			if(Free(x+step[i][0],y+step[i][1])&&Weight(x+step[i][0],y+step[i][1])<w)
			{
				w=Weight(x+step[i][0],y+step[i][1]);
				k=i;
			}
		if(k<0){printf("没有找到路径\n");return;}
		x+=step[k][0];y+=step[k][1];
		B[x][y]=n;
	}
	for(i=0;i<8;i++)
	{
		printf("+----+----+----+----+----+----+----+----+\n");
		for(j=0;j<8;j++) printf("| %2d ",B[i][j]);
		printf("|\n");
	}
	printf("+----+----+----+----+----+----+----+----+\n");
}
int main()
{
	int op,x,y;
	while(1)
	{
		printf("********************\n");
		printf("*   1.开始踏棋盘   *\n");
		printf("*   2.使用说明     *\n");
		printf("*   0.退出         *\n");
		printf("********************\n");
		printf("请选择：");
		scanf("%d",&op);
		switch(op)
		{
		case 1:
			printf("请输入起始位置(1-8)：");
			scanf("%d %d",&x,&y);
			if(x<1||x>8||y<1||y>8) printf("位置不合法！\n");
			else Run(x-1,y-1);
			system("pause");
			break;
		case 2:
			printf("马走日字，每个格子只走一次。\n");
			break;
		case 0:
			printf("再见！\n");
			return 0;
		default:
			printf("没有这个选项！\n");
		}
	}
}
