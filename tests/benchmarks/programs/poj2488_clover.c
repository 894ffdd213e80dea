#include <stdio.h>
#include <string.h>

int row, col;
int mark[27][27];
int px[30], py[30];
int sx[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
int sy[8] = {-2, -2, -1, -1, 1, 1, 2, 2};

int tryit(int k)
{
	int i, x, y;
	if (k == row * col)
		return 1;
	for (i = 0; i < 8; i++)
	{
		x = px[k] + sx[i];
		y = py[k] + sy[i];
		if (x >= 1 && x <= row && y >= 1 && y <= col && mark[x][y] == 0)
		{
			mark[x][y] = 1;
			px[k + 1] = x;
			py[k + 1] = y;
			if (tryit(k + 1))
				return 1;
			mark[x][y] = 0;
		}
	}
	return 0;
}

int main()
{
	int n, i, j;
	scanf("%d", &n);
	for (i = 0; i < n; i++)
	{
		scanf("%d %d", &row, &col);
		memset(mark, 0, sizeof(mark));
		px[1] = py[1] = 1;
		mark[1][1] = 1;
		printf("Scenario #%d:\n", i);
		if (tryit(1))
		{
			for (j = 1; j <= row * col; j++)
				printf("%c%d", py[j] + 64, px[j]);
		}
		else
			printf("impossible");
		printf("\n\n");
	}
	return 0;
}
