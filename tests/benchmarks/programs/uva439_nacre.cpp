#include <iostream>
#include <queue>
#include <cstdlib>
using namespace std;
struct knight {
    int x, y, g, h;
    bool operator<(const knight &k) const { return g + h > k.g + k.h; }
};
int main() {
    char a, b, c, d;
    while (cin >> a >> b >> c >> d) {
        bool closed[8][8] = {};
        priority_queue<knight> open;
        open.push({a - 'a', b - '1', 0, 0});
        while (open.top().x != c - 'a' || open.top().y != d - '1') {
            knight t = open.top();
            open.pop();
            if (closed[t.x][t.y]) continue;
            closed[t.x][t.y] = true;
            for (int x = 0; x < 8; x++)
                for (int y = 0; y < 8; y++)
                    if (abs((x - t.x) * (y - t.y)) == 2)
                        open.push({x, y, t.g + 1, (abs(x + 'a' - c) + abs(y + '1' - d) + 2) / 3});
        }
        cout << "To get from " << a << b << " to " << c << d << " takes " << open.top().g << " knight moves.\n";
    }
}
