#include<stdio.h>
/* 按斜线一条一条推，-1表示不能走 */
long long b[25*25];
int main()
{
	int n,m,x,y,s,i,j;
	long long *p;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	for(i=x-2;i<=x+2;i++)
		for(j=y-2;j<=y+2;j++)
		{
			if(i<0||j<0) continue;
			switch((i-x)*(j-y))
			{
				case 2:
				case -2:b[i*25+j]=-1;break;
				default:break;
			}
		}
	b[x*25+y]=-1;
	if(b[0]==0) b[0]=1;
	for(s=0;s<n+m;s++)
		for(i=0;i<=s;i++)
		{
			j=s-i;
			if(i>n||j>m) continue;
			p=b+i*25+j;
			if(*p<=0) continue;
			if(p[1]!=-1) p[1]+=*p;
			if(p[25]!=-1) p[25]+=*p;
		}
	printf("%lld\n",b[n*25+m]<0?0LL:b[n*25+m]);
	return 0;
}
