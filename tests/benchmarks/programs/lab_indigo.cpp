#include <iostream>
#include <cstdio>
#include <string>
using namespace std;
int g[8][8];
int df[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dk[8] = {2, 1, -1, -2, -2, -1, 1, 2};
bool kong(int f, int k) { return f >= 0 && f < 8 && k >= 0 && k < 8 && g[f][k] == 0; }

// 贪心，first是最先试的方向
bool tanxin(int f, int k, int first)
{
    for (int i = 0; i < 64; i++) g[i / 8][i % 8] = 0;
    g[f][k] = 1;
    for (int s = 2; s <= 64; s++)
    {
        int pick = -1, least = 9;
        for (int t = 0; t < 8; t++)
        {
            int d = (first + t) % 8, cnt = 0;
            if (!kong(f + df[d], k + dk[d])) continue;
            for (int e = 0; e < 8; e++)
                if (kong(f + df[d] + df[e], k + dk[d] + dk[e])) cnt++;
            if (cnt < least) least = cnt, pick = d;
        }
        if (pick < 0) return false;
        f += df[pick];
        k += dk[pick];
        g[f][k] = s;
    }
    return true;
}
int main()
{
    string s;
    cout << "马放在哪一格(如 b1)? ";
    cin >> s;
    int d = 0;
    while (d < 8 && !tanxin(s[0] - 'a', s[1] - '1', d)) d++;
    cout << endl;
    for (int k = 7; k >= 0; k--)
    {
        printf("%d |", k + 1);
        for (int f = 0; f < 8; f++) printf("%3d", g[f][k]);
        printf("\n");
    }
    printf("     a  b  c  d  e  f  g  h\n");
    return 0;
}
