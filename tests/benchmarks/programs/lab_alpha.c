#include <stdio.h>
#include <conio.h>
#define N 8
typedef struct { int i, j, tried; } SElem;
SElem S[N * N];
int top = -1, board[N][N];
int H1[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, H2[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int Pass(int i, int j) { return i >= 0 && j >= 0 && i < N && j < N && !board[i][j]; }
void Push(int i, int j) { top++; S[top].i = i; S[top].j = j; S[top].tried = 0; board[i][j] = top + 1; }
int main()
{
    int i, j, k, h;
    printf("Please input the start position (0-7):\n");
    scanf("%d%d", &i, &j);
    Push(i, j);
    while (top >= 0 && top < N * N - 1) {
        int pick = -1, least = 9;
        for (k = 0; k < 8; k++) {
            int w = 0;
            i = S[top].i + H1[k]; j = S[top].j + H2[k];
            if (!Pass(i, j) || S[top].tried >> k & 1) continue;
            for (h = 0; h < 8; h++) w += Pass(i + H1[h], j + H2[h]);
            if (w < least) { least = w; pick = k; }
        }
        if (pick < 0) { board[S[top].i][S[top].j] = 0; top--; continue; }
        S[top].tried |= 1 << pick;
        Push(S[top].i + H1[pick], S[top].j + H2[pick]);
    }
    for (i = 0; i < N; i++) {
        for (j = 0; j < N; j++) printf("%3d", board[i][j]);
        printf("\n");
    }
    getch();
    return 0;
}
