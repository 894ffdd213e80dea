#include<bits/stdc++.h>
using namespace std;
string s1,s2;
int dis[10][10];
int dx[]={1,2,-1,-2,1,2,-1,-2};
int dy[]={2,1,2,1,-2,-1,-2,-1};
int main()
{
    while(cin>>s1>>s2)
    {
        int ax=s1[0]-'a',ay=s1[1]-'1';
        int bx=s2[0]-'a',by=s2[1]-'0';
        memset(dis,-1,sizeof dis);
        queue<pair<int,int> > q;
        q.push(make_pair(ax,ay));
        dis[ax][ay]=0;
        while(!q.empty())
        {
            int x=q.front().first;
            int y=q.front().second;
            q.pop();
            for(int i=0;i<8;i++)
            {
                int nx=x+dx[i],ny=y+dy[i];
                if(nx<0||nx>7||ny<0||ny>7)continue;
                if(dis[nx][ny]==-1)
                {
                    dis[nx][ny]=dis[x][y]+1;
                    q.push(make_pair(nx,ny));
                }
            }
        }
        cout<<"To get from "<<s1<<" to "<<s2<<" takes "<<dis[bx][by]<<" knight moves."<<endl;
    }
    return 0;
}
