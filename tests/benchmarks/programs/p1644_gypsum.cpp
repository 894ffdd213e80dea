#include<iostream>
using namespace std;
int n,m,total=0;
void tiao(int h,int w)
{
	if(h<0||h>m||w>m) return;
	if(h==n&&w==m)
	{
		total++;
		return;
	}
	tiao(h+2,w+1);
	tiao(h+1,w+2);
	tiao(h-1,w+2);
	tiao(h-2,w+1);
}
int main()
{
	cin>>n>>m;
	tiao(0,0);
	cout<<total;
	return 0;
}
