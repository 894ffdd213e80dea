n, m, x, y = map(int, input().split())
W = m + 2
g = [None] * (2 * W + 2) + ([-1] * m + [None, None]) * n + [None] * (2 * W + 2)
at = lambda i, j: 2 * W + 2 + i * W + j
todo = [at(x - 1, y - 1)]
g[todo[0]] = 0
for p in todo:
    for o in (W + 2, W - 2, 2 * W + 1, 2 * W - 1):
        for t in (p + o, p - o):
            if g[t] == -1:
                g[t] = g[p] + 1
                todo += [t]
print("\n".join("".join(str(v).ljust(5) for v in g[at(i, 0):at(i, m)]) for i in range(n)))
