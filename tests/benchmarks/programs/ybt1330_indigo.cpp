#include<iostream>
using namespace std;
int u[12]={-2,-2,-1,-2,-2,1,-1,2,2,1,2,2};
int v[12]={-2,-1,-2,1,2,-2,2,-2,-1,2,1,2};
//还剩k步，能不能到(1,1)
bool neng(int x,int y,int k)
{
    if(x==1&&y==1) return true;
    if(k==0) return false;
    for(int i=0;i<12;i++)
    {
        int a=x+u[i],b=y+v[i];
        if(a>=1&&a<=100&&b>=1&&b<=100)
            if(neng(a,b,k-1)) return true;
    }
    return false;
}
int main()
{
    for(int t=1;t<=2;t++)
    {
        int x,y,k=0;
        cin>>x>>y;
        while(!neng(x,y,k)) k++;
        cout<<k<<endl;
    }
    return 0;
}
