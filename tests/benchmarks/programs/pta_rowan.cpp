#include <iostream>
#include <bitset>
using namespace std;
typedef bitset<90> B;
B nb[90];
int main()
{
	ios::sync_with_stdio(0);
	cin.tie(0);
	for (int i = 0; i < 90; i++)
		for (int j = 0; j < 90; j++)
		{
			int t = (i / 9 - j / 9) * (i % 9 - j % 9);
			nb[i][j] = (t == 2 or t == -2);
		}
	int T;
	cin >> T;
	while (T--)
	{
		int a, b, c, d, k = 0;
		cin >> a >> b >> c >> d;
		B cur;//k步正好能到的位置
		cur.set(a * 9 + b);
		for (; not cur.test(c * 9 + d); k++)
		{
			B t;
			for (int i = 0; i < 90; i++)
				if (cur[i]) t |= nb[i];
			cur = t;
		}
		cout << k << '\n';
	}
}
