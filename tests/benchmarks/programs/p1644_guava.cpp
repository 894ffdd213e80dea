#include<bits/stdc++.h>
using namespace std;
int n,m,t;
void tiao(int h,int l){
	if(h<0||h>n||l>m) return;//越界
	if(h==n&&l==m){
		t++;
		return;
	}
	tiao(h+2,l+1);
	tiao(h+1,l+2);
	tiao(h-1,l+2);
	tiao(h-2,l+1);
}
int main(){
	cin>>m>>n;
	tiao(1,1);
	cout<<t;
	return 0;
}
