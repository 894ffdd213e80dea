#include<iostream>
#include<iomanip>
#include<queue>
using namespace std;
struct dian{int h,l;};
int mp[410][410];
int dh[8]={-2,-2,-1,-1,1,1,2,2},dl[8]={-1,1,-2,2,-2,2,-1,1};
queue<dian> Q;
int main(){
    int n,m;
    dian s;
    cin>>n>>m>>s.h>>s.l;
    for(int i=1;i<=n;i++)
        for(int j=1;j<=m;j++)
            mp[i][j]=-1;
    mp[s.h][s.l]=0;
    Q.push(s);
    while(!Q.empty()){
        dian t=Q.front();//取队首
        for(int i=0;i<8;i++){
            dian w={t.h+dh[i],t.l+dl[i]};
            if(w.h>0&&w.h<=n&&w.l>0&&w.l<=m&&mp[w.h][w.l]==-1){
                mp[w.h][w.l]=mp[t.h][t.l]+1;
                Q.push(w);
            }
        }
    }
    for(int i=1;i<=n;i++){
        for(int j=1;j<=m;j++)
            cout<<left<<setw(5)<<mp[i][j];
        cout<<endl;
    }
    return 0;
}
