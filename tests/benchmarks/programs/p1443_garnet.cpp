#include <iostream>
#include <iomanip>
#include <queue>
#include <vector>
using namespace std;

class Board {
    int n, m;
    vector<int> dis;
public:
    Board(int a, int b) : n(a), m(b), dis(a * b, 0x3f3f3f3f) {}
    int &at(int x, int y) { return dis[(x - 1) * m + y - 1]; }
    void dijkstra(int sx, int sy) {
        struct E {
            int d, x, y;
            bool operator<(const E &o) const { return d > o.d; }
        };
        priority_queue<E> pq;
        auto relax = [&](int x, int y, int d) {
            if (x < 1 || y < 1 || x > n || y > m || at(x, y) <= d) return;
            at(x, y) = d;
            pq.push(E{d, x, y});
        };
        relax(sx, sy, 0);
        while (!pq.empty()) {
            E e = pq.top();
            pq.pop();
            for (int s : {-1, 1})
                for (int t : {-2, 2}) {
                    relax(e.x + s, e.y + t, e.d + 1);
                    relax(e.x + t, e.y + s, e.d + 1);
                }
        }
    }
    void show() {
        for (int i = 1; i <= n; i++, cout << '\n')
            for (int j = 1; j <= m; j++)
                cout << setiosflags(ios::left) << setw(5) << (at(i, j) > n * m ? -1 : at(i, j));
    }
};

int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    Board b(n, m);
    b.dijkstra(x, y);
    b.show();
}
