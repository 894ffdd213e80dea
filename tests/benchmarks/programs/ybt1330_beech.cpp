#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
struct horse{int x,y,n;};
int w[12][2]={{1,2},{2,1},{2,2},{-1,2},{-2,1},{-2,2},{1,-2},{2,-1},{2,-2},{-1,-2},{-2,-1},{-2,-2}};
bool b[110][110];
void f(int x,int y){
    queue<horse>q;
    memset(b,false,sizeof(b));
    horse h={x,y,0};
    q.push(h);
    b[x][y]=true;
    while(!q.empty()){
        h=q.front();
        q.pop();
        if(h.x==1||h.y==1){
            cout<<h.n<<endl;
            return;
        }
        for(int i=0;i<12;i++){
            horse t={h.x+w[i][0],h.y+w[i][1],h.n+1};
            if(t.x<1||t.y<1||t.x>100||t.y>100)continue;
            if(!b[t.x][t.y]){
                b[t.x][t.y]=true;
                q.push(t);
            }
        }
    }
}
int main(){
    int x,y;
    for(int i=1;i<=2;i++){
        cin>>x>>y;
        f(x,y);
    }
    return 0;
}
