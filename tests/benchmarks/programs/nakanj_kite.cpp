#include<bits/stdc++.h>
using namespace std;
const int INF=1e8;
int e[64][64];
int id(string s){
    return (s[0]-'a')*8+(s[1]-'1');
}
int main(){
    for(int i=0;i<64;i++){
        for(int j=0;j<64;j++){
            int a=abs(i/8-j/8),b=abs(i%8-j%8);
            if(i==j) e[i][j]=0;
            else if(a*b==2) e[i][j]=1;
            else e[i][j]=INF;
        }
    }
    //floyd
    for(int i=0;i<64;i++)
        for(int j=0;j<64;j++)
            for(int k=0;k<64;k++)
                e[i][j]=min(e[i][j],e[i][k]+e[k][j]);
    int t;
    cin>>t;
    while(t--){
        string a,b;
        cin>>a>>b;
        cout<<e[id(a)][id(b)]<<"\n";
    }
    return 0;
}
