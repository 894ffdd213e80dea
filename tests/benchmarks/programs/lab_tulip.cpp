#include <iostream>
#include <vector>
#include <cstdio>
#include <cstdlib>
using namespace std;
int n;
vector<vector<int> > qp;
int jx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int jy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
bool keyi(int x, int y)
{
	return x >= 0 && y >= 0 && x < n && y < n && qp[x][y] == 0;
}
int quanzhi(int x, int y)
{
	int s = 0;
	for (int i = 0; i < 8; i++)
		if (keyi(x + jx[i], y + jy[i])) s += 10000;
	return s - (2 * x - n + 1) * (2 * x - n + 1) - (2 * y - n + 1) * (2 * y - n + 1);
}
int main()
{
	int x, y;
	cout << "请输入棋盘边长：";
	cin >> n;
	cout << "请输入初始位置（下标从0开始）：";
	cin >> x >> y;
	qp.assign(n, vector<int>(n));
	qp[x][y] = 1;
	for (int bu = 2; bu <= n * n; bu++)
	{
		int k = -1;
		for (int i = 0; i < 8; i++)
		{
			if (!keyi(x + jx[i], y + jy[i])) continue;
			if (k == -1 || quanzhi(x + jx[i], y + jy[i]) > quanzhi(x + jx[k], y + jy[k]))
				k = i;
		}
		if (k == -1) break;
		x += jx[k];
		y += jy[k];
		qp[x][y] = bu;
	}
	for (int i = 0; i < n; i++)
	{
		for (int j = 0; j < n; j++) printf("%4d", qp[i][j]);
		cout << endl;
	}
	system("pause");
	return 0;
}
