N = 6
START = (2, 1)
graph = {(r, c): [] for r in range(N) for c in range(N)}
for a in graph:
    graph[a] = [b for b in graph if sorted([abs(a[0] - b[0]), abs(a[1] - b[1])]) == [1, 2]]

def knight_tour(path):
    if len(path) == len(graph):
        return path
    white = [v for v in graph[path[-1]] if v not in path]
    for v in sorted(white, key=lambda v: sum(w not in path for w in graph[v])):
        result = knight_tour(path + [v])
        if result:
            return result

path = knight_tour([START])
line = "+----" * N + "+"
print(line)
for r in range(N):
    print("".join(f"| {path.index((r, c)) + 1:2} " for c in range(N)) + "|")
    print(line)
