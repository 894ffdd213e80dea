#include <bits/stdc++.h>
using namespace std;
int biao[41][41];
int ax[8] = {1, 1, 2, 2, -1, -1, -2, -2};
int ay[8] = {2, -2, 1, -1, 2, -2, 1, -1};

// 小范围先打表
void init() {
    memset(biao, -1, sizeof biao);
    queue<int> q;
    q.push(101);
    biao[1][1] = 0;
    while (!q.empty()) {
        int x = q.front() / 100, y = q.front() % 100;
        q.pop();
        for (int i = 0; i < 8; i++) {
            int a = x + ax[i], b = y + ay[i];
            if (a < 1 || b < 1 || a > 40 || b > 40 || biao[a][b] >= 0) continue;
            biao[a][b] = biao[x][y] + 1;
            q.push(a * 100 + b);
        }
    }
}

int main() {
    init();
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        long long x, y, cnt = 0;
        scanf("%lld %lld", &x, &y);
        while (x > 20 || y > 20) { // 大范围贪心
            if (x < y) swap(x, y);
            x -= 2;
            if (y > 1) y--;
            else y++;
            cnt++;
        }
        printf("%lld\n", cnt + biao[x][y]);
    }
    return 0;
}
