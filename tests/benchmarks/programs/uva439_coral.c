#include<stdio.h>
#include<string.h>
int d[8][2]={1,2,2,1,-1,2,-2,1,1,-2,2,-1,-1,-2,-2,-1};
int main()
{
	char s[4],e[4];
	int bu[64],q[70],f,r,i;
	while(scanf("%s %s",s,e))
	{
		memset(bu,-1,sizeof(bu));
		f=r=0;
		q[r++]=(s[0]-'a')*8+s[1]-'1';
		bu[q[0]]=0;
		while(f<r)
		{
			int c=q[f++];
			for(i=0;i<8;i++)
			{
				int x=c/8+d[i][0],y=c%8+d[i][1];
				if(x>=0&&x<8&&y>=0&&y<8&&bu[x*8+y]<0)
				{
					bu[x*8+y]=bu[c]+1;
					q[r++]=x*8+y;
				}
			}
		}
		printf("To get from %s to %s takes %d knight moves.\n",s,e,bu[(e[0]-'a')*8+e[1]-'1']);
	}
	return 0;
}
