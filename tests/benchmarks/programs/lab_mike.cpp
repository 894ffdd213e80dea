#include <cstdio>
#define N 8
int sol[N][N];
const int xMove[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int yMove[8] = {1, 2, 2, 1, -1, -2, -2, -1};
bool place(int x, int y, int no) {
    if (x < 0 || x >= N || y < 0 || y >= N || sol[x][y] != -1) return false;
    sol[x][y] = no;
    bool done = no == N * N - 1;
    for (int k = 0; k < 8 && !done; k++) done = place(x + xMove[k], y + yMove[k], no + 1);
    if (!done) sol[x][y] = -1;
    return done;
}
int main() {
    for (auto &r : sol)
        for (int &v : r) v = -1;
    if (!place(0, 0, 0)) {
        puts("No tour exists");
        return 0;
    }
    for (auto &r : sol) {
        for (int v : r) printf(" %2d ", v);
        puts("");
    }
}
