#include <stdio.h>
#include <string.h>

int mark[28][28];
int zimu[30], shuzi[30];
int p, q, ok;
int d[8][2] = {{-2,-1},{-2,1},{-1,-2},{-1,2},{1,-2},{1,2},{2,-1},{2,1}};

void search(int x, int y, int n)
{
	int i, u, v;
	zimu[n] = x;
	shuzi[n] = y;
	if (n == p * q) {
		ok = 1;
		return;
	}
	for (i = 0; i < 8; i++) {
		u = x + d[i][0];
		v = y + d[i][1];
		if (u < 1 || u > q || v < 1 || v > p || mark[u][v])
			continue;
		mark[u][v] = 1;
		search(u, v, n + 1);
		if (ok)
			return;
		mark[u][v] = 0;
	}
}

int main()
{
	int t, i, j;
	scanf("%d", &t);
	for (i = 1; i <= t; i++) {
		scanf("%d %d", &p, &q);
		memset(mark, 0, sizeof(mark));
		mark[1][1] = 1;
		search(1, 1, 1); /* 从A1出发 */
		printf("Scenario #%d:\n", i);
		if (ok) {
			for (j = 1; j <= p * q; j++)
				printf("%c%d", 'A' + zimu[j] - 1, shuzi[j]);
			printf("\n");
		} else {
			printf("impossible\n");
		}
		printf("\n");
	}
	return 0;
}
