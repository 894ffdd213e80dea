#include <iostream>
#include <vector>
using namespace std;

class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        vector<vector<double>> p(n, vector<double>(n, 1.0));
        while (k--) {
            vector<vector<double>> t(n, vector<double>(n, 0.0));
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    for (int a = -2; a <= 2; a++)
                        for (int b = -2; b <= 2; b++)
                            if (a * a + b * b == 5 && i + a >= 0 && i + a < n && j + b >= 0 && j + b < n)
                                t[i][j] += p[i + a][j + b] / 8;
            p = t;
        }
        return p[row][column];
    }
};

int main() {
    Solution s;
    cout << s.knightProbability(3, 2, 0, 0) << endl;  // 应该是0.0625
    return 0;
}
