import sys

data = iter(sys.stdin.read().split())
board = {complex(i, j) for i in range(10) for j in range(9)}
jump = [z * 1j ** k for z in (1 + 2j, 2 + 1j) for k in range(4)]
near = {p: {p + z for z in jump} & board for p in board}
table = {}


def rings(s):
    if s not in table:
        out, left = [{s}], board - {s}
        while left:
            out.append(set().union(*(near[p] for p in out[-1])) & left)
            left -= out[-1]
        table[s] = out
    return table[s]


for _ in range(int(next(data))):
    s = complex(int(next(data)), int(next(data)))
    t = complex(int(next(data)), int(next(data)))
    print(next(i for i, r in enumerate(rings(s)) if t in r))
