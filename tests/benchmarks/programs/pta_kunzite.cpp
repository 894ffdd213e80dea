#include <bitset>
#include <iostream>
using namespace std;
int main() {
    bitset<160> board;
    for (int i = 0; i < 10; i++)
        for (int j = 0; j < 9; j++) board[i * 12 + j] = 1;
    int T, a, b, c, d;
    cin >> T;
    while (T-- && cin >> a >> b >> c >> d) {
        bitset<160> s;
        s[a * 12 + b] = 1;
        int k = 0;
        for (; !s[c * 12 + d]; k++)
            s = (s << 10 | s >> 10 | s << 14 | s >> 14 | s << 23 | s >> 23 | s << 25 | s >> 25) & board;
        cout << k << '\n';
    }
}
