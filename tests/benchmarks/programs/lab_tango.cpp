#include<bits/stdc++.h>
using namespace std;
int g[10][10],X[]={1,2,2,1,-1,-2,-2,-1},Y[]={2,1,-1,-2,-2,-1,1,2};
struct Frame{int x,y;multimap<int,int> todo;};
bool ok(int x,int y){return x>0&&y>0&&x<9&&y<9&&!g[x][y];}
stack<Frame> st;
void enter(int x,int y){
	Frame f{x,y};
	g[x][y]=st.size()+1;
	for(int i=0;i<8;i++)if(ok(x+X[i],y+Y[i])){
		int c=0;
		for(int j=0;j<8;j++)c+=ok(x+X[i]+X[j],y+Y[i]+Y[j]);
		f.todo.insert({c,i});
	}
	st.push(f);
}
int main(){
	int x,y;
	cin>>x>>y;
	enter(x,y);
	while(st.size()<64){
		Frame &f=st.top();
		if(f.todo.empty()){g[f.x][f.y]=0;st.pop();continue;}
		int i=f.todo.begin()->second;
		f.todo.erase(f.todo.begin());
		enter(f.x+X[i],f.y+Y[i]);
	}
	for(int i=1;i<=8;i++){
		for(int j=1;j<=8;j++)cout<<setw(3)<<g[j][i];
		cout<<endl;
	}
}
