#include <iostream>
#include <stack>
#include <cmath>
using namespace std;
struct Zu { int x, y; };
int main() {
    int n, m, p, q;
    long long total = 0;
    cin >> n >> m >> p >> q;
    stack<Zu> s;
    s.push({0, 0});
    while (!s.empty()) {
        Zu z = s.top();
        s.pop();
        int u = abs(z.x - p), v = abs(z.y - q);
        if (u + v == 0 || u * v == 2) continue;
        if (z.x == n && z.y == m) total++;
        if (z.x < n) s.push({z.x + 1, z.y});
        if (z.y < m) s.push({z.x, z.y + 1});
    }
    cout << total << endl;
}
