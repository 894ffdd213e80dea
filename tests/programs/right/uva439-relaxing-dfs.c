#include <stdio.h>
int moves[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
int best[8][8];
void dfs(int x, int y, int depth) {
    if (x < 0 || x > 7 || y < 0 || y > 7) return;
    if (depth >= best[x][y]) return;
    best[x][y] = depth;
    for (int i = 0; i < 8; i++) {
        dfs(x + moves[i][0], y + moves[i][1], depth + 1);
    }
}
int main() {
    char from[4], to[4];
    while (scanf("%s %s", from, to) == 2) {
        for (int i = 0; i < 8; i++) {
            for (int j = 0; j < 8; j++) {
                best[i][j] = 99;
            }
        }
        dfs(from[0] - 'a', from[1] - '1', 0);
        int answer = best[to[0] - 'a'][to[1] - '1'];
        printf("To get from %s to %s takes %d knight moves.\n", from, to, answer);
    }
    return 0;
}
