#include<bits/stdc++.h>
using namespace std;
const int maxn=6005;
int step[maxn][maxn];
struct pos{int x,y;};
int gox[]={2,2,-2,-2,1,1,-1,-1};
int goy[]={1,-1,1,-1,2,-2,2,-2};
void work(){
    string a,b;
    cin>>a>>b;
    memset(step,-1,sizeof(step));
    queue<pos> q;
    pos s={a[0]-'a',a[1]-'1'};
    step[s.x][s.y]=0;
    q.push(s);
    while(!q.empty()){
        pos p=q.front();q.pop();
        for(int i=0;i<8;i++){
            pos t={p.x+gox[i],p.y+goy[i]};
            if(t.x<0||t.x>7||t.y<0||t.y>7)continue;
            if(step[t.x][t.y]!=-1)continue;
            step[t.x][t.y]=step[p.x][p.y]+1;
            q.push(t);
        }
    }
    cout<<step[b[0]-'a'][b[1]-'1']<<'\n';
}
int main(){
    int T;
    cin>>T;
    while(T--)work();
    return 0;
}
