#include<iostream>
#include<queue>
#include<complex>
using namespace std;
typedef complex<int> V;
int main(){
	int n,m,s=0;
	cin>>n>>m;
	queue<V> q;
	for(q.push(0);!q.empty();q.pop()){
		s+=q.front()==V(m,n);
		for(V d:{V(1,2),V(2,1),V(2,-1),V(1,-2)}){
			V t=q.front()+d;
			if(t.real()<=m&&t.imag()>=0&&t.imag()<=n)q.push(t);
		}
	}
	cout<<s<<endl;
}
