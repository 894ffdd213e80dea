#include<cstdio>
#include<vector>
using namespace std;
int main()
{
    int n,m;
    scanf("%d %d",&n,&m);
    vector<long> a(n+1),b(n+1);//a是前两列，b是前一列
    b[0]=1;
    auto get=[&n](const vector<long>&v,int i){return i<0||i>n?0L:v[i];};
    while(m--)
    {
        vector<long> c;
        for(int i=0;i<=n;i++)
            c.push_back(get(a,i-1)+get(a,i+1)+get(b,i-2)+get(b,i+2));
        a=b;
        b=c;
    }
    printf("%ld\n",b.back());
    return 0;
}
