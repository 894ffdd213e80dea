#include <iostream>
#include <iomanip>
#include <vector>
using namespace std;
const int H = 5, W = 6;
struct Move { int dr, dc; } moves[8] = {{-2, -1}, {-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}};
bool dfs(vector<int> &b, int r, int c, int n) {
    if (r < 0 || r >= H || c < 0 || c >= W || b[r * W + c]) return false;
    b[r * W + c] = n;
    if (n == H * W) return true;
    for (Move m : moves)
        if (dfs(b, r + m.dr, c + m.dc, n + 1)) return true;
    b[r * W + c] = 0;
    return false;
}
int main() {
    while (true) {
        int choice = 2, r, c;
        cout << "******************\n* 1. Find a tour *\n* 2. Quit        *\n******************\nYour choice: ";
        cin >> choice;
        if (choice != 1) break;
        cout << "Row (1-5) and column (1-6): ";
        cin >> r >> c;
        vector<int> b(H * W);
        if (!dfs(b, r - 1, c - 1, 1)) cout << "No tour from here.\n";
        else
            for (int i = 0; i < H; i++) {
                cout << "\nRow " << i + 1 << ":";
                for (int j = 0; j < W; j++) cout << setw(4) << b[i * W + j];
            }
        cout << endl;
    }
}
