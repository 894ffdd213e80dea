#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
int used[10][9];
int xx[8]={1,1,-1,-1,2,2,-2,-2};
int yy[8]={2,-2,2,-2,1,-1,1,-1};
int jump(int s,int e)
{
    memset(used,0,sizeof(used));
    queue<int> q;
    q.push(s);
    used[s/9][s%9]=1;
    int sum=0;
    while(!q.empty())
    {
        int k=q.size();
        while(k--)
        {
            int t=q.front();
            q.pop();
            if(t==e)
                return sum;
            for(int i=0;i<8;i++)
            {
                int x=t/9+xx[i],y=t%9+yy[i];
                if(x>=0&&x<10&&y>=0&&y<9&&!used[x][y])
                {
                    used[x][y]=1;
                    q.push(x*9+y);
                }
            }
            sum++;
        }
    }
    return sum;
}
int main()
{
    int n;
    cin>>n;
    while(n--)
    {
        int a,b,c,d;
        cin>>a>>b>>c>>d;
        cout<<jump(a*9+b,c*9+d)<<endl;
    }
}
