#include <cstdio>
#include <cstdlib>
using namespace std;

int n, m, cx, cy;

bool danger(int x, int y) {
    if (x == cx && y == cy) return true;
    return abs(x - cx) * abs(y - cy) == 2;
}

// 从(x,y)走到终点的方案数
long long walk(int x, int y) {
    if (x > n || y > m) return 0;
    if (danger(x, y)) return 0;
    if (x == n && y == m) return 1;
    long long res = walk(x + 1, y) + walk(x, y + 1);
    return res;
}

int main() {
    scanf("%d %d %d %d", &n, &m, &cx, &cy);
    printf("%lld\n", walk(0, 0));
    return 0;
}
