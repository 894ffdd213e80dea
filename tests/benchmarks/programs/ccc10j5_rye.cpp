#include <iostream>
#include <cstdlib>
using namespace std;
int main() {
    int a, b, c, d, best[9][9];
    cin >> a >> b >> c >> d;
    for (int i = 1; i <= 8; i++)
        for (int j = 1; j <= 8; j++) best[i][j] = 50;
    best[a][b] = 0;
    bool changed = true;
    while (changed) {
        for (int p = 0; p < 64; p++)
            for (int q = 0; q < 64; q++) {
                int &from = best[p / 8 + 1][p % 8 + 1], &to = best[q / 8 + 1][q % 8 + 1];
                if (abs(p / 8 - q / 8) * abs(p % 8 - q % 8) == 2 && from + 1 < to) {
                    to = from + 1;
                    changed = true;
                }
            }
    }
    cout << best[c][d] << endl;
}
