#include<iostream>
#include<set>
using namespace std;
struct V{
	int r,c;
	V operator+(V o)const{return {r+o.r,c+o.c};}
	bool operator<(V o)const{return r!=o.r?r<o.r:c<o.c;}
};
int main(){
	int C,R;
	cin>>C>>R;
	set<V> grass,cur;
	V H={0,0};
	for(int i=0;i<R*C;i++){
		char ch;
		cin>>ch;
		V p={i/C,i%C};
		if(ch=='K')cur.insert(p);
		else if(ch!='*')grass.insert(p);
		if(ch=='H')H=p;
	}
	V mv[]={{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
	int t=0;
	while(!cur.empty()&&!cur.count(H)){
		set<V> nx;
		for(V p:cur)
			for(V d:mv)
				if(grass.erase(p+d))nx.insert(p+d);//走过就删掉
		cur.swap(nx);
		t++;
	}
	cout<<(cur.empty()?-1:t)<<endl;
	return 0;
}
