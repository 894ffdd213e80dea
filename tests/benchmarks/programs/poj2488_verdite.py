def tours(path, rest):
    if not rest:
        yield path
    for s in near[path[-1]]:
        if s in rest:
            yield from tours(path + [s], rest - {s})

done = {}
for case in range(1, int(input()) + 1):
    p, q = size = tuple(map(int, input().split()))
    if size not in done:
        cells = [(c, r) for c in range(q) for r in range(p)]
        near = {a: [b for b in cells if abs((a[0] - b[0]) * (a[1] - b[1])) == 2] for a in cells}
        done[size] = next(tours(cells[:1], set(cells[1:])), [])
    print("Scenario #%d:" % case)
    print("".join(chr(65 + c) + str(r + 1) for c, r in done[size]) or "impossible", end="\n\n")
