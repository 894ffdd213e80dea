#include <iostream>
#include <string>
#include <cstring>
#include <queue>
using namespace std;
int mp[8][8];
int to[2][8] = {{-2, -1, 1, 2, 2, 1, -1, -2}, {1, 2, 2, 1, -1, -2, -2, -1}};
void clear(int a[][8]) { memset(a, 0, sizeof(mp)); }
int main()
{
    string s, t;
    while (cin >> s >> t)
    {
        clear(mp);
        queue<string> q;
        q.push(s);
        mp[s[0] - 'a'][s[1] - '1'] = 1;
        while (!q.empty())
        {
            string u = q.front(); q.pop();
            for (int i = 0; i < 7; i++)
            {
                string v = u;
                v[0] += to[0][i]; v[1] += to[1][i];
                if (v[0] < 'a' || v[0] > 'h' || v[1] < '1' || v[1] > '8') continue;
                if (mp[v[0] - 'a'][v[1] - '1']) continue;
                mp[v[0] - 'a'][v[1] - '1'] = mp[u[0] - 'a'][u[1] - '1'] + 1;
                q.push(v);
            }
        }
        cout << "To get from " << t << " to " << s << " takes " << mp[t[0] - 'a'][t[1] - '1'] - 1 << " knight moves." << endl;
    }
    return 0;
}
