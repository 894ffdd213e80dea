#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
#include <cstring>
#include <cstdlib>
using namespace std;

class Knight {
    int cell[8][8];
    vector<int> road;
    vector<int> around(int p) {
        vector<int> v;
        for (int i = 0; i < 8; i++)
            for (int j = 0; j < 8; j++)
                if (abs(i - p / 8) * abs(j - p % 8) == 2 && cell[i][j] == 0) v.push_back(i * 8 + j);
        return v;
    }
    bool walk(int p) {
        road.push_back(p);
        cell[p / 8][p % 8] = road.size();
        if (road.size() == 64) return true;
        vector<pair<int, int> > order;
        for (int q : around(p)) order.push_back(make_pair((int)around(q).size(), q));
        sort(order.begin(), order.end());
        for (auto o : order)
            if (walk(o.second)) return true;
        cell[p / 8][p % 8] = 0;
        road.pop_back();
        return false;
    }
public:
    void run(int r, int c) {
        memset(cell, 0, sizeof(cell));
        road.clear();
        walk(r * 8 + c);
    }
    void showBoard() {
        for (int i = 0; i < 8; i++) {
            for (int j = 0; j < 8; j++) cout << setw(4) << cell[i][j];
            cout << endl;
        }
    }
    void showRoad() {
        if (road.empty()) cout << "还没有求解！";
        for (int p : road) cout << "(" << p / 8 + 1 << "," << p % 8 + 1 << ") ";
        cout << endl;
    }
};

int main() {
    Knight k;
    int op, r, c;
    while (true) {
        cout << "********马踏棋盘********\n1.输入起点并求解\n2.查看路径\n0.退出\n请选择：";
        cin >> op;
        if (op == 0) break;
        switch (op) {
        case 1:
            cout << "起点的行和列(1~8)：";
            while (cin >> r >> c && (r < 1 || r > 8 || c < 1 || c > 8)) cout << "超出棋盘，再输一次：";
            k.run(r - 1, c - 1);
            k.showBoard();
            break;
        case 2:
            k.showRoad();
            break;
        default:
            cout << "没有这个选项" << endl;
        }
        system("pause");
        system("cls");
    }
    cout << "谢谢使用" << endl;
    return 0;
}
