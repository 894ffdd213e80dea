#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
struct K{int a,b,n;};
char v[301][301];
int A[]={1,2,1,2,-1,-2,-1,-2},B[]={2,1,-2,-1,2,1,-2,-1};
int main(){
	int t,l,p,q;
	for(scanf("%d",&t);t--;){
		K s={0,0,0};
		scanf("%d%d%d%d%d",&l,&s.a,&s.b,&p,&q);
		memset(v,0,sizeof v);
		queue<K> z;
		while(s.a!=p||s.b!=q){
			for(int i=0;i<8;i++){
				K e={s.a+A[i],s.b+B[i],s.n+1};
				if(e.a<0||e.b<0||e.a>=l||e.b>=l||v[e.a][e.b])continue;
				v[s.a][s.b]=1;
				z.push(e);
			}
			s=z.front();z.pop();
		}
		printf("%d\n",s.n);
	}
}
