#include<iostream>
#include<map>
#include<list>
#include<string>
using namespace std;
map<string,map<string,int> > all;
void build(const string &s){
    map<string,int> &d=all[s];
    list<string> l(1,s);
    d[s]=0;
    const char *mv="0103101430344143";
    for(;!l.empty();l.pop_front()){
        for(const char *p=mv;*p;p+=2){
            string t=l.front();
            t[0]+=p[0]-'2';
            t[1]+=p[1]-'2';
            if(t[0]<'a'||t[0]>'h'||t[1]<'1'||t[1]>'8'||d.count(t))continue;
            int k=d[l.front()];
            d[t]=k+1;
            l.push_back(t);
        }
    }
}
int main(){
    string a,b;
    while(cin>>a>>b){
        if(all.find(a)==all.end())build(a);
        cout<<"To get from "+a+" to "+b+" takes "<<all[a][b]<<" knight moves.\n";
    }
    return 0;
}
