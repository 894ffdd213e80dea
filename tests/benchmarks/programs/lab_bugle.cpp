#include<iostream>
#include<iomanip>
#include<conio.h>
using namespace std;
struct Point{int x,y;};
Point dir[8]={{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1},{-2,1},{-1,2}};
int qi[9][9];
bool Can(Point p){
	return p.x>=1&&p.x<=8&&p.y>=1&&p.y<=8&&qi[p.x][p.y]==0;
}
Point Next(Point p,int k){
	p.x+=dir[k].x;
	p.y+=dir[k].y;
	return p;
}
int Score(Point p){
	int s=0;
	for(int k=0;k<8;k++) if(Can(Next(p,k))) s+=100;
	return s-(2*p.x-9)*(2*p.x-9)-(2*p.y-9)*(2*p.y-9);
}
int main(){
	Point p;
	char c;
	cout<<"请按(行,列)的格式输入起点，例如(1,1)：";
	cin>>c>>p.x>>c>>p.y>>c;
	qi[p.x][p.y]=1;
	for(int step=2;step<64;step++){
		int pick=-1;
		for(int k=0;k<8;k++){
			if(!Can(Next(p,k))) continue;
			if(pick==-1||Score(Next(p,k))<Score(Next(p,pick))) pick=k;
		}
		if(pick==-1) break;
		p=Next(p,pick);
		qi[p.x][p.y]=step;
	}
	cout<<"结果如下："<<endl;
	for(int i=1;i<=8;i++){
		for(int j=1;j<=8;j++) cout<<setw(4)<<qi[i][j];
		cout<<endl;
	}
	_getch();
	return 0;
}
