#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

string goal;
int best;
int da[8] = { -2, -2, -1, -1, 1, 1, 2, 2 };
int db[8] = { -1, 1, -2, 2, -2, 2, -1, 1 };

void go(string cur, vector<string> path)
{
	if (cur == goal)
	{
		best = min(best, (int)path.size());
		return;
	}
	if (path.size() > 7) return;
	path.push_back(cur);
	for (int i = 0; i < 8; i++)
	{
		string t = cur;
		t[0] += da[i];
		t[1] += db[i];
		if (t[0] < 'a' || t[0] > 'h' || t[1] < '1' || t[1] > '8') continue;
		if (find(path.begin(), path.end(), t) == path.end())
			go(t, path);
	}
}

int main()
{
	string from;
	while (cin >> from >> goal)
	{
		best = 64;
		go(from, vector<string>());
		cout << "To get from " << from << " to " << goal << " takes " << best << " knight moves." << endl;
	}
	return 0;
}
