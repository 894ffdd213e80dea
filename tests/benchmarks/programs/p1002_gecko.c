#include<stdio.h>
int main()
{
	int n,m,x,y;
	long long s,ans=0;
	scanf("%d%d%d%d",&n,&m,&x,&y);
	for(s=0;s<1LL<<(n+m);s++)//0向下，1向右
	{
		int i=0,j=0,k;
		for(k=0;;k++)
		{
			int t=(i-x)*(i-x)+(j-y)*(j-y);
			if(t==0||t==5||i>n||j>m) break;
			if(k==n+m){ans++;break;}
			if(s>>k&1) j++;
			else i++;
		}
	}
	printf("%lld",ans);
	return 0;
}
