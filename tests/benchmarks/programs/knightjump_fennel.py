from collections import deque
def main():
    n = int(input())
    mp = [input() for i in range(n)]
    q = deque()
    seen = set()
    for i in range(n):
        for j in range(n):
            if mp[i][j] == 'K':
                q.append((i, j, 0))
                seen.add((i, j))
    while q:
        x, y, t = q.popleft()
        if (x, y) == (0, 0):
            print(t)
            return
        for a in (-2, -1, 1, 2):
            for b in (3 - abs(a), abs(a) - 3):
                u, v = x + a, y + b
                if 0 <= u < n and 0 <= v < n and mp[u][v] != '#' and (u, v) not in seen:
                    seen.add((u, v))
                    q.append((u, v, t + 1))
        print(-1)
main()
