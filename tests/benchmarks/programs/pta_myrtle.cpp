#include <bits/stdc++.h>
using namespace std;
#define INF 1000
int G[90][90];

int main() {
	for (int i = 0; i < 90; i++) {
		for (int j = 0; j < 90; j++) {
			int a = abs(i / 9 - j / 9), b = abs(i % 9 - j % 9);
			if (i == j)
				G[i][j] = 0;
			else if ((a == 1 && b == 2) || (a == 2 && b == 1))
				G[i][j] = 1;
			else
				G[i][j] = INF;
		}
	}
	//弗洛伊德
	for (int i = 0; i < 90; i++)
		for (int j = 0; j < 90; j++)
			for (int k = 0; k < 90; k++)
				G[i][j] = min(G[i][j], G[i][k] + G[k][j]);
	int T;
	scanf("%d", &T);
	while (T--) {
		int x, y, u, v;
		scanf("%d %d %d %d", &x, &y, &u, &v);
		printf("%d\n", G[x * 9 + y][u * 9 + v]);
	}
	return 0;
}
