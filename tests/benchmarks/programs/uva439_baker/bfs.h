extern int dist[8][8];
void bfs(int x, int y);
