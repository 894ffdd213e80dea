#include<iostream>
#include<cstring>
using namespace std;
template<class T,int N>
struct MyQueue{
    T a[N];
    T *h,*t;
    void init(){h=t=a;}
    bool empty(){return h==t;}
    void push(T v){*t++=v;}
    T pop(){return *h++;}
};
struct Z{short x,y;};
MyQueue<Z,10001> q;
int f[101][101];
int main(){
    Z s;
    while(cin>>s.x>>s.y){
        memset(f,-1,sizeof f);
        q.init();
        q.push(s);
        f[s.x][s.y]=0;
        while(!q.empty()){
            if(~f[1][1])goto out;
            s=q.pop();
            for(int k=0;k<25;k++){
                int i=k/5-2,j=k%5-2;
                if(i*i+j*j<5)continue;//剩下的就是日和田
                Z z={short(s.x+i),short(s.y+j)};
                if(z.x<1||z.y<1||z.x>100||z.y>100||~f[z.x][z.y])continue;
                f[z.x][z.y]=f[s.x][s.y]+1;
                q.push(z);
            }
        }
out:
        cout<<f[1][1]<<endl;
    }
    return 0;
}
