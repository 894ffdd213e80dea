#include <stdio.h>
#include <stdlib.h>
const char *T[] = {"03232345", "32123434", "21432345", "32323434", "23234345", "34343454", "43434545", "54545456"};
int corner(char *s) { return (s[0] == 'a' || s[0] == 'h') && (s[1] == '1' || s[1] == '8'); }
int main()
{
    char s[20];
    while (fgets(s, sizeof s, stdin) && s[0] >= 'a') {
        int p = abs(s[0] - s[3]), q = abs(s[1] - s[4]);
        int n = p == 1 && q == 1 && (corner(s) || corner(s + 3)) ? 4 : T[p][q] - '0';
        printf("To get from %.2s to %.2s takes %d knight moves.\n", s, s + 3, n);
    }
    return 0;
}
