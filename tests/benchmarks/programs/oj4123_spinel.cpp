#include <iostream>
#include <vector>
using namespace std;
int main() {
    int T, n, m, x, y, off[] = {-33, -31, -18, -14, 14, 18, 31, 33};
    cin >> T;
    while (T--) {
        cin >> n >> m >> x >> y;
        vector<bool> empty(256);
        for (int i = 0; i < n * m; i++) empty[(i / m + 2) * 16 + i % m + 2] = true;
        int at = x * 16 + y + 34, total = n * m == 1;
        empty[at] = false;
        vector<int> dir(1, -1);
        while (dir.size()) {
            if (++dir.back() == 8) {
                dir.pop_back();
                empty[at] = true;
                if (dir.size()) at -= off[dir.back()];
            } else if (empty[at + off[dir.back()]]) {
                empty[at += off[dir.back()]] = false;
                dir.push_back(-1);
                total += (int)dir.size() == n * m;
            }
        }
        cout << total << endl;
    }
}
