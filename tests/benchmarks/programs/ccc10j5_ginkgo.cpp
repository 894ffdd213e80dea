#include<iostream>
using namespace std;
int tx,ty,lim;
bool can(int x,int y,int used)
{
	if(x<1||x>8||y<1||y>8)return false;
	if(used==lim)return x==tx&&y==ty;
	int a=1,b=2;
	for(int i=0;i<8;i++)
	{
		if(can(x+a,y+b,used+1))return true;
		int t=a;a=-b;b=t;//转90度
		if(i==3)a=2,b=1;
	}
	return false;
}
int main()
{
	int x,y;
	cin>>x>>y>>tx>>ty;
	//迭代加深
	for(lim=(x+y+tx+ty)%2;!can(x,y,0);lim+=2);
	cout<<lim<<endl;
	return 0;
}
