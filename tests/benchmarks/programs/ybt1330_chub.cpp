#include <bits/stdc++.h>
using namespace std;

struct qizi {
	int x;
	int y;
	int bushu;
};
int zou[12][2] = {{1, 2}, {2, 1}, {1, -2}, {2, -1}, {-1, 2}, {-2, 1}, {-1, -2}, {-2, -1},
	{2, 2}, {2, -2}, {-2, 2}, {-2, -2}
};

int bfs(int x, int y) {
	vector<vector<int> > flag(101, vector<int>(101, 0));
	queue<qizi> q;
	q.push({x, y, 0});
	flag[x][y] = 1;
	while (!q.empty()) {
		qizi f = q.front();
		q.pop();
		if (f.x == 1 || f.y == 1)
			return f.bushu;
		for (int i = 0; i < 12; i++) {
			qizi g = {f.x + zou[i][0], f.y + zou[i][1], f.bushu + 1};
			if (g.x < 1 || g.y < 1 || g.x > 100 || g.y > 100)
				continue;
			if (flag[g.x][g.y] == 0) {
				flag[g.x][g.y] = 1;
				q.push(g);
			}
		}
	}
	return 0;
}

int main() {
	int x, y;
	for (int i = 0; i < 2; i++) {
		cin >> x >> y;
		cout << bfs(x, y) << endl;
	}
	return 0;
}
