#include<bits/stdc++.h>
using namespace std;
int P,Q;
map<pair<int,int>,string> mem;
string name(int v){
	return string(1,'A'+v/P)+to_string(v%P+1);
}
vector<int> adj[26];
bool dfs(int v,int mask,string &out){
	mask|=1<<v;
	if(mask+1==1<<(P*Q)){
		out=name(v);
		return 1;
	}
	for(int u:adj[v])
		if(!(mask>>u&1)&&dfs(u,mask,out)){
			out=name(v)+out;
			return 1;
		}
	return 0;
}
string solve(){
	for(int i=0;i<P*Q;i++){
		adj[i].clear();
		for(int j=0;j<P*Q;j++)
			if(abs((i/P-j/P)*(i%P-j%P))==2)adj[i].push_back(j);
	}
	string s;
	for(int i=0;i<P*Q;i++)//枚举起点
		if(dfs(i,0,s))return s;
	return "impossible";
}
int main(){
	int T,k=0;
	cin>>T;
	while(k<T){
		cin>>P>>Q;
		string &s=mem[{P,Q}];
		if(s.empty())s=solve();
		printf("Scenario #%d:\n%s\n\n",++k,s.c_str());
	}
}
