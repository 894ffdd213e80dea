#include<bits/stdc++.h>
using namespace std;
int dx[]={-2,-1,1,2,2,1,-1,-2},dy[]={1,2,2,1,-1,-2,-2,-1};
bool vis[8][8];
vector<string> road;
bool in(int x,int y){return x>=0&&x<8&&y>=0&&y<8&&!vis[x][y];}
bool dfs(int x,int y){
    vis[x][y]=1;
    road.push_back(string(1,'a'+x)+char('1'+y));
    if(road.size()==64) return 1;
    multimap<int,int> mp;
    for(int i=0;i<8;i++){
        int u=x+dx[i],v=y+dy[i],c=0;
        if(!in(u,v)) continue;
        for(int j=0;j<8;j++) c+=in(u+dx[j],v+dy[j]);
        mp.insert({c,i});
    }
    for(auto p:mp) if(dfs(x+dx[p.second],y+dy[p.second])) return 1;
    vis[x][y]=0;
    road.pop_back();
    return 0;
}
int main(){
    string s;
    cout<<"请输入马所在的格子（如 b1）：";
    cin>>s;
    dfs(s[0]-'a',s[1]-'1');
    cout<<"周游路线："<<endl;
    for(int i=0;i<64;i++) cout<<road[i]<<(i%8==7?"\n":" ");
    return 0;
}
