#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
const ll P=1000000007;
ll ksm(ll a,ll b)//快速幂
{
    ll r=1;
    while(b)
    {
        if(b&1) r=r*a%P;
        a=a*a%P;
        b>>1;
    }
    return r;
}
int main()
{
    ll x,y;
    cin>>x>>y;
    ll n=(x+y)/3,k=x-n;
    if((x+y)%3||k<0||k>n)
    {
        cout<<0<<endl;
        return 0;
    }
    ll fz=1,fm=1;
    for(ll i=1;i<=k;i++)
    {
        fz=fz*(n-i+1)%P;
        fm=fm*i%P;
    }
    cout<<fz*ksm(fm,P-2)%P<<endl;
    return 0;
}
