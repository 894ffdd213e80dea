#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int mx[8] = { 2, 1, -1, -2, -2, -1, 1, 2 };
const int my[8] = { 1, 2, 2, 1, -1, -2, -2, -1 };

int solve(int len, int x1, int y1, int x2, int y2)
{
	vector<vector<int>> d(len, vector<int>(len, -1));
	queue<pair<int, int>> que;
	que.push({ x1, y1 });
	d[x1][y1] = 0;
	while (!que.empty())
	{
		auto p = que.front();
		que.pop();
		for (int k = 0; k < 8; k++)
		{
			int x = p.first + mx[k];
			int y = p.second + my[k];
			if (x >= 0 && x < len && y >= 0 && y < len && d[x][y] < 0)
			{
				d[x][y] = d[p.first][p.second] + 1;
				if (x == x2 && y == y2)//到达终点
					return d[x][y];
				que.push({ x, y });
			}
		}
	}
	return -1;
}

int main()
{
	int t;
	cin >> t;
	for (int i = 0; i < t; i++)
	{
		int len, a, b, c, d;
		cin >> len >> a >> b >> c >> d;
		cout << solve(len, a, b, c, d) << endl;
	}
	return 0;
}
