#include<bits/stdc++.h>
using namespace std;
const int R=9,C=10;
int dx[8]={2,1,-1,-2,-2,-1,1,2};
int dy[8]={1,2,2,1,-1,-2,-2,-1};
int step[15][15];
int main()
{
    int T;
    cin>>T;
    for(int k=1;k<=T;k++)
    {
        int a,b,c,d;
        cin>>a>>b>>c>>d;
        fill(step[0],step[0]+15*15,-1);
        queue<pair<int,int>> q;
        q.emplace(a,b);
        step[a][b]=0;
        while(!q.empty())
        {
            int x=q.front().first;
            int y=q.front().second;
            q.pop();
            cout<<x<<" "<<y<<endl;
            if(x==c&&y==d) break;
            for(int i=0;i<8;i++)
            {
                int nx=x+dx[i],ny=y+dy[i];
                if(nx>=0&&nx<R&&ny>=0&&ny<C&&step[nx][ny]==-1)
                {
                    step[nx][ny]=step[x][y]+1;
                    q.emplace(nx,ny);
                }
            }
        }
        cout<<step[c][d]<<endl;
    }
    return 0;
}
