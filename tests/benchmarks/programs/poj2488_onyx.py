def tours(path, left, nb):
    if not left:
        yield path
    for v in nb[path[-1]]:
        if v in left:
            left.remove(v)
            yield from tours(path + [v], left, nb)
            left.add(v)


known = {}
for case in range(1, int(input()) + 1):
    p, q = map(int, input().split())
    if (p, q) not in known:
        cells = [(c, r) for c in range(q) for r in range(p)]
        nb = {a: [b for b in cells if abs(a[0] - b[0]) * abs(a[1] - b[1]) == 2] for a in cells}
        t = next(tours([cells[0]], set(cells[1:]), nb), None)
        known[p, q] = ''.join(chr(65 + c) + str(r + 1) for c, r in t) if t else 'impossible'
    print('Scenario #%d:' % case, known[p, q], '', sep='\n')
