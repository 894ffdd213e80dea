#include <iostream>
#include <cstring>
#include <queue>
using namespace std;
struct Point {
	int x, y, d;
};
int L;
char visited[320][320];
int to[8][2] = { {-1,-2},{-2,-1},{-2,1},{-1,2},{1,2},{2,1},{2,-1},{1,-2} };
bool check(int x, int y) {
	if (x < 0 || y < 0) return false;
	if (x > L || y > L) return false;
	return visited[x][y] == 0;
}
int main() {
	int n;
	cin >> n;
	while (n--) {
		Point s, e;
		cin >> L >> s.x >> s.y >> e.x >> e.y;
		s.d = 0;
		queue<Point> q;
		q.push(s);
		visited[s.x][s.y] = 1;
		while (!q.empty()) {
			Point cur = q.front();
			q.pop();
			if (cur.x == e.x && cur.y == e.y) {
				cout << cur.d << endl;
				break;
			}
			for (int i = 0; i < 8; i++) {
				Point t = { cur.x + to[i][0], cur.y + to[i][1], cur.d + 1 };
				if (check(t.x, t.y)) {
					visited[t.x][t.y] = 1;
					q.push(t);
				}
			}
		}
	}
	return 0;
}
