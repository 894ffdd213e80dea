def bfs(start, goal):
    visited = set()
    queue = [(start, 0)]
    visited.add(start)
    while queue:
        (x, y), d = queue.pop()
        if (x, y) == goal:
            return d
        for p in [(x+1, y+2), (x+2, y+1), (x-1, y+2), (x-2, y+1), (x+1, y-2), (x+2, y-1), (x-1, y-2), (x-2, y-1)]:
            if p[0] in range(9) and p[1] in range(10) and p not in visited:
                visited.add(p)
                queue.append((p, d + 1))
    return -1

T = int(input())
for case in range(T):
    v = list(map(int, input().split()))
    print(bfs((v[0], v[1]), (v[2], v[3])))
