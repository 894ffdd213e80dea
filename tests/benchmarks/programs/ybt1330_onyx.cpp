#include<iostream>
using namespace std;
int X[12]={-2,-2,-1,-2,-2,-1,1,2,2,2,2,1};
int Y[12]={-2,-1,-2,1,2,2,2,2,1,-1,-2,-2};
//还剩k步，能不能到(1,1)
bool ok(int x,int y,int k)
{
    if(k==0) return x==1&&y==1;
    for(int i=0;i<12;i++)
    {
        int p=x+X[i],q=y+Y[i];
        if(p>0&&q>0&&p<=100&&q<=100)
        {
            if(ok(p,q,k-1)) return true;
        }
    }
    return false;
}
int main()
{
    for(int t=1;t<=2;t++)
    {
        int x,y,k=0;
        cin>>x>>y;
        while(!ok(x,y,k)) k++;
        cout<<k<<endl;
    }
    return 0;
}
