#include <iostream>
using namespace std;

class Solution {
public:
    int knightDialer(int n) {
        if (n == 1) return 10;
        const long long M = 1e9 + 7;
        long long corner = 4, side = 2, mid = 2, zero = 1;
        for (int i = 1; i < n; i++) {
            long long c = corner, s = side;
            corner = 2 * (side + mid) % M;
            side = (c + 2 * zero) % M;
            mid = c;
            zero = s;
        }
        return (corner + side + mid + zero) % M;
    }
};

int main() {
    cout << Solution().knightDialer(3131) << endl;
}
