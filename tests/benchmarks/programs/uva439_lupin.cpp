#include<iostream>
#include<string>
#include<queue>
using namespace std;
struct Knight{
    int c,r,t;
    Knight(int a,int b,int d):c(a),r(b),t(d){}
};
int dc[]={1,2,2,1,-1,-2,-2,-1};
int dr[]={2,1,-1,-2,-2,-1,1,2};
int main(){
    string s1,s2;
    while(cin>>s1>>s2){
        bool seen[8][8]={false};
        queue<Knight> q;
        q.push(Knight(s1[0]-'a',s1[1]-'1',0));
        seen[s1[0]-'a'][s1[1]-'1']=true;
        while(true){
            Knight k=q.front();
            q.pop();
            if(k.c==s2[0]-'a'&&k.r==s2[1]-'1'){
                cout<<"To get from "<<s1<<" to "<<s2<<" takes "<<k.t<<" knight moves"<<endl;
                break;
            }
            for(int i=0;i<8;i++){
                int c=k.c+dc[i],r=k.r+dr[i];
                if(c<0||c>7||r<0||r>7||seen[c][r])continue;
                seen[c][r]=true;
                q.push(Knight(c,r,k.t+1));
            }
        }
    }
    return 0;
}
