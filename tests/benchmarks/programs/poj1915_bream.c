#include <stdio.h>
#include <string.h>

struct point
{
	int r;
	int c;
} que[100000];
int book[310][310];
int nr[8] = {2, 2, -2, -2, 1, 1, -1, -1};
int nc[8] = {1, -1, 1, -1, 2, -2, 2, -2};
int len;

int inside(int r, int c)
{
	if (r < 0 || c < 0)
		return 0;
	if (r > len || c > len)
		return 0;
	return 1;
}

int main(void)
{
	int t, k, front, rear;
	struct point s, e, p;
	scanf("%d", &t);
	while (t > 0)
	{
		scanf("%d", &len);
		scanf("%d %d %d %d", &s.r, &s.c, &e.r, &e.c);
		memset(book, 0, sizeof(book));
		front = rear = 0;
		que[rear++] = s;
		book[s.r][s.c] = 1; /* 存的是步数加一 */
		while (front != rear && book[e.r][e.c] == 0)
		{
			s = que[front++];
			for (k = 0; k < 8; k++)
			{
				p.r = s.r + nr[k];
				p.c = s.c + nc[k];
				if (inside(p.r, p.c) && book[p.r][p.c] == 0)
				{
					book[p.r][p.c] = book[s.r][s.c] + 1;
					que[rear++] = p;
				}
			}
		}
		printf("%d\n", book[e.r][e.c] - 1);
		t--;
	}
	return 0;
}
