#include <iostream>
#include <string>
#include <vector>
using namespace std;

int p, q;
vector<string> path;
vector<vector<int> > board;
int step[8][2] = {{-2,-1},{-2,1},{-1,-2},{-1,2},{1,-2},{1,2},{2,-1},{2,1}};

bool travel(int c, int r, int depth) {
    board[c][r] = 1;
    path.push_back(char('A' + c) + to_string(r + 1));
    if (depth == p * q) return true;
    for (int i = 0; i < 8; ++i) {
        int nc = c + step[i][0];
        int nr = r + step[i][1];
        if (nc < 0 || nc >= q || nr < 0 || nr >= p) continue;
        if (board[nc][nr] == 0 && travel(nc, nr, depth + 1)) return true;
    }
    board[c][r] = 0;
    return false;
}

int main() {
    int n;
    cin >> n;
    for (int t = 1; t <= n; ++t) {
        cin >> p >> q;
        board.assign(q, vector<int>(p, 0));
        path.clear();
        cout << "Scenario #" << t << ":" << endl;
        if (travel(0, 0, 1)) {
            for (size_t i = 0; i < path.size(); ++i) cout << path[i];
            cout << endl;
        } else {
            cout << "impossible" << endl;
        }
        cout << endl;
    }
    return 0;
}
