#include <stdio.h>
#include "bfs.h"
int main(void)
{
    char a[3], b[3];
    while (scanf("%2s%2s", a, b) == 2) {
        bfs(a[0] - 'a', a[1] - '1');
        printf("To get from %s to %s takes %d knight moves.\n", a, b, dist[b[0] - 'a'][b[1] - '1']);
    }
    return 0;
}
