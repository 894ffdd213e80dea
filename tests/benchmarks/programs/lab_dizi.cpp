#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
using namespace std;

const int DX[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int DY[8] = {1, 2, 2, 1, -1, -2, -2, -1};

class Horse {
public:
    Horse() : cell(8, vector<int>(8, 0)) {}
    bool travel(int x, int y, int no) {
        cell[x][y] = no;
        if (no == 64) return true;
        vector<pair<int, int> > cand;
        for (int k = 0; k < 8; k++)
            if (empty(x + DX[k], y + DY[k]))
                cand.push_back(make_pair(degree(x + DX[k], y + DY[k]), k));
        sort(cand.begin(), cand.end());
        for (size_t i = 0; i < cand.size(); i++)
            if (travel(x + DX[cand[i].second], y + DY[cand[i].second], no + 1)) return true;
        cell[x][y] = 0;
        return false;
    }
    void display() {
        cout << "   ";
        for (int j = 1; j <= 8; j++) cout << setw(4) << j;
        cout << endl;
        for (int i = 0; i < 8; i++) {
            cout << setw(2) << i + 1 << "|";
            for (int j = 0; j < 8; j++) cout << setw(4) << cell[i][j];
            cout << endl;
        }
    }
private:
    vector<vector<int> > cell;
    bool empty(int x, int y) { return x >= 0 && x < 8 && y >= 0 && y < 8 && cell[x][y] == 0; }
    int degree(int x, int y) {
        int d = 0;
        for (int k = 0; k < 8; k++) d += empty(x + DX[k], y + DY[k]);
        return d;
    }
};

int main() {
    char again = 'y';
    while (again == 'y' || again == 'Y') {
        int x, y;
        cout << "请输入马的起始行、列（1~8）：";
        cin >> x >> y;
        if (x < 1 || x > 8 || y < 1 || y > 8) {
            cout << "超出棋盘范围！" << endl;
            continue;
        }
        Horse h;
        if (h.travel(x - 1, y - 1, 1)) h.display();
        cout << "是否继续？(y/n)：";
        cin >> again;
    }
    return 0;
}
