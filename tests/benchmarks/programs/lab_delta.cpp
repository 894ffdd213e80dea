#include <iostream>
#include <iomanip>
using namespace std;
const int SIZE = 5;
int grid[SIZE + 1][SIZE + 1], kinds;
int u[] = {2, 1, -1, -2, -2, -1, 1, 2}, v[] = {1, 2, 2, 1, -1, -2, -2, -1};
void print() {
    cout << "第" << ++kinds << "种走法：" << endl;
    for (int i = 1; i <= SIZE; i++, cout << endl)
        for (int j = 1; j <= SIZE; j++) cout << setw(3) << grid[i][j];
}
void tryit(int x, int y, int k) {
    if (x < 1 || y < 1 || x > SIZE || y > SIZE || grid[x][y]) return;
    grid[x][y] = k;
    if (k == SIZE * SIZE) {
        print();
        return;
    }
    for (int d = 0; d < 8; d++) tryit(x + u[d], y + v[d], k + 1);
    grid[x][y] = 0;
}
int main() {
    int x, y;
    cout << "请输入起始行："; cin >> x;
    cout << "请输入起始列："; cin >> y;
    tryit(x, y, 1);
    cout << "共有" << kinds << "种走法" << endl;
}
