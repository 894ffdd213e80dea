#include<bits/stdc++.h>
#define int long long
#define id(i,j) (((i)-1)*m+(j))
using namespace std;
const int N=160005;
vector<signed> e[N];
int n,m,x,y,dis[N];
bool inq[N];
void link(int a,int b,int c,int d){
    if(c>n||d<1||d>m) return;
    e[id(a,b)].push_back(id(c,d));e[id(c,d)].push_back(id(a,b));
}
signed main(){
    cin>>n>>m>>x>>y;
    for(int i=1;i<=n;i++)for(int j=1;j<=m;j++)
        link(i,j,i+1,j+2),link(i,j,i+1,j-2),link(i,j,i+2,j+1),link(i,j,i+2,j-1),dis[id(i,j)]=N;
    queue<int> q;q.push(id(x,y));dis[id(x,y)]=0;
    while(!q.empty()){
        int u=q.front();q.pop();inq[u]=0;
        for(int v:e[u])if(dis[v]>dis[u]+1){
            dis[v]=dis[u]+1;
            if(!inq[v])inq[v]=1,q.push(v);
        }
    }
    for(int i=1;i<=n*m;i++){printf("%-5lld",dis[i]==N?-1:dis[i]);if(i%m==0)puts("");}
}
