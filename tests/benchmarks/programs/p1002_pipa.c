#include<stdio.h>
#include<stdlib.h>
int mx,my;
int kongzhi(int x,int y)//是不是马的控制点
{
	int a=abs(x-mx),b=abs(y-my);
	if(a==0&&b==0) return 1;
	if(a*b==2) return 1;
	return 0;
}
long long f(int x,int y)
{
	if(x<0||y<0) return 0;
	if(kongzhi(x,y)) return 0;
	if(x==0&&y==0) return 1;
	return f(x-1,y)+f(x,y-1);
}
int main()
{
	int n,m;
	scanf("%d%d%d%d",&n,&m,&mx,&my);
	printf("%lld\n",f(n,m));
	return 0;
}
