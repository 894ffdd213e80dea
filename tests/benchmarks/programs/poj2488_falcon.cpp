#include <bits/stdc++.h>
using namespace std;

int P, Q;
bool visited[27][27];
string route;
int dirs[8][2] = {{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}};

bool DFS(int x, int y, int step) {
    route += char('A' + y);
    route += char('1' + x);
    if (step == P * Q) {
        return true;
    }
    visited[x][y] = true;
    for (int i = 0; i < 8; i++) {
        int nx = x + dirs[i][0];
        int ny = y + dirs[i][1];
        if (nx < 0 || nx >= P || ny < 0 || ny >= Q || visited[nx][ny]) {
            continue;
        }
        if (DFS(nx, ny, step + 1)) {
            return true;
        }
    }
    visited[x][y] = false;
    return false;
}

int main() {
    int n;
    cin >> n;
    for (int k = 0; k < n; k++) {
        cin >> P >> Q;
        memset(visited, false, sizeof(visited));
        route = "";
        cout << "Scenario #" << k << ":" << endl;
        if (DFS(0, 0, 1)) {
            cout << route << endl << endl;
        } else {
            cout << "Impossible" << endl << endl;
        }
    }
    return 0;
}
