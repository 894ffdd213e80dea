#include<iostream>
#include<cstdlib>
using namespace std;
int bx,by,mx,my;
bool kongzhi(int x,int y){//是不是马的控制点
    if(x==mx&&y==my) return true;
    return abs(x-mx)*abs(y-my)==2;
}
long long f(int x,int y){
    if(x<0||y<0) return 0;
    if(kongzhi(x,y)) return 0;
    if(x==0&&y==0) return 1;
    return f(x-1,y)+f(x,y-1);
}
int main(){
    cin>>bx>>by>>mx>>my;
    cout<<f(bx,by)<<endl;
    return 0;
}
