"""What a capable programmer would write without horsepath. Each begins from lists of squares."""

from collections import deque

import networkx
import numpy
from scipy.sparse import csgraph, csr_matrix

from plain import KNIGHT


def queue_map(rows, cols, start, holes=()):
    """A plain queue on a padded list."""
    width = cols + 4
    depth = [-2] * (2 * width) + ([-2, -2] + [-1] * cols + [-2, -2]) * rows + [-2] * (2 * width)
    for row, col in holes:
        depth[(row + 2) * width + col + 2] = -2
    offsets = [dr * width + dc for dr, dc in KNIGHT]
    queue = deque([(start[0] + 2) * width + start[1] + 2])
    depth[queue[0]] = 0
    while queue:
        here = queue.popleft()
        further = depth[here] + 1
        for offset in offsets:
            if depth[here + offset] == -1:
                depth[here + offset] = further
                queue.append(here + offset)
    return depth


def scipy_map(rows, cols, start, holes=(), pieces=()):
    """The graph is built by whole-array operations."""
    landing, vacant = numpy.zeros((2, rows + 4, cols + 4), bool)
    landing[2:-2, 2:-2] = vacant[:] = True
    for mask, squares in (landing, holes), (vacant, pieces):
        if squares:
            where = numpy.array(squares) + 2
            mask[where[:, 0], where[:, 1]] = False

    def shifted(mask, dr, dc):
        return mask[2 + dr : rows + 2 + dr, 2 + dc : cols + 2 + dc]

    sources, targets = [], []
    for dr, dc in KNIGHT:
        legal = shifted(landing, 0, 0) & shifted(landing, dr, dc)
        if pieces:
            legal &= shifted(vacant, 0, 0) & shifted(vacant, int(dr / 2), int(dc / 2))
        sources.append(numpy.flatnonzero(legal).astype(numpy.int32))
        targets.append(sources[-1] + dr * cols + dc)
    edges = numpy.concatenate(sources), numpy.concatenate(targets)
    graph = csr_matrix((numpy.ones(len(edges[0])), edges), shape=(rows * cols, rows * cols))
    return csgraph.dijkstra(graph, unweighted=True, indices=start[0] * cols + start[1])


def networkx_map(rows, cols, start, holes):
    free = {(row, col) for row in range(rows) for col in range(cols)} - set(holes)
    graph = networkx.Graph()
    graph.add_edges_from(
        ((r, c), (r + dr, c + dc))
        for r, c in free
        for dr, dc in KNIGHT[:4]
        if (r + dr, c + dc) in free
    )
    return networkx.single_source_shortest_path_length(graph, start)


def backtracking_count(side):
    """The tours from a corner."""
    on_board = range(side)
    table = [
        [(r + dr) * side + c + dc for dr, dc in KNIGHT if r + dr in on_board and c + dc in on_board]
        for r in on_board
        for c in on_board
    ]
    seen = [False] * len(table)

    def count(square, left):
        if not left:
            return 1
        seen[square], total = True, 0
        for target in table[square]:
            if not seen[target]:
                total += count(target, left - 1)
        seen[square] = False
        return total

    return count(0, len(table) - 1)
