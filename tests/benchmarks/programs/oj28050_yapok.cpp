#include <cstdio>
int n;
bool on[20][20];
int mx[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, my[8] = {1, 2, 2, 1, -1, -2, -2, -1};
bool ride(int r, int c, int left) {
    if (!left) return true;
    on[r][c] = true;
    for (int k = 0; k < 8; k++) {
        int a = r + mx[k], b = c + my[k];
        if (a < 0 || b < 0 || a >= n || b >= n || on[a][b]) continue;
        if (ride(a, b, left - 1)) return true;
    }
    return on[r][c] = false;
}
int main() {
    int r, c;
    scanf("%d%d%d", &n, &r, &c);
    puts(ride(r, c, n * n - 1) ? "success" : "fail");
}
