"""Joining the cycles of a cover into one."""

from horsepath.tours.search.cover import Cover
from horsepath.work import Work, time_to_yield

__all__ = ["bridges", "merge"]


def merge(cover: Cover, patience: int) -> Work[list[list[int]]]:
    """Join cycles until one is left, or `patience` shakes in a row gain nothing. Return them."""
    cycles = yield from _join_neighbours(cover, (yield from cover.cycles()))
    failures = 0
    while len(cycles) > 1 and failures < patience:
        failures += 1
        ways_out = bridges(cover, cover.random.choice(sorted(cycles, key=len)[:-1]))
        if not ways_out:
            break
        left, right = cover.random.choice(ways_out)
        cover.random.shuffle(cover.edges.possible[left])
        path = yield from cover.alternating_path(right, left)
        if path is None:
            continue
        before = cover.used.copy()
        cover.flip([right, *path])
        shaken = yield from _join_neighbours(cover, (yield from cover.cycles()))
        if len(shaken) < len(cycles):
            failures = 0
        if len(shaken) <= len(cycles):
            cycles = shaken
        else:
            cover.used = before
        yield None
    return cycles


def bridges(cover: Cover, cycle: list[int]) -> list[tuple[int, int]]:
    """The possible edges that leave `cycle`, with their end on side 0 first."""
    inside, possible = set(cycle), cover.edges.possible
    return [
        (other, vertex) if cover.side[vertex] else (vertex, other)
        for vertex in cycle
        for other in possible[vertex]
        if other not in inside
    ]


def _join_neighbours(cover: Cover, cycles: list[list[int]]) -> Work[list[list[int]]]:
    """Where edges a–b and c–d of two cycles lie side by side, use a–c and b–d instead."""
    if len(cycles) == 1:
        return cycles
    cycles = sorted(cycles, key=len)
    label = [len(cycles) - 1] * len(cover.used)
    for number, cycle in enumerate(cycles[:-1]):
        for vertex in cycle:
            label[vertex] = number
    joined_to = list(range(len(cycles)))

    def group(vertex: int) -> int:
        number = label[vertex]
        while joined_to[number] != number:
            joined_to[number] = joined_to[joined_to[number]]
            number = joined_to[number]
        return number

    used, possible, forced = cover.used, cover.edges.possible, cover.edges.forced
    changed = False
    for a in (vertex for cycle in cycles[:-1] for vertex in cycle):
        for c in possible[a]:
            if label[c] == label[a] or group(c) == group(a):
                continue
            sides = [(b, d) for b in used[a] for d in used[c] if d in possible[b]]
            for b, d in sides:
                if b not in forced[a] and d not in forced[c]:
                    cover.flip([a, b, d, c, a])
                    joined_to[group(a)] = group(c)
                    changed = True
                    break
        if time_to_yield():
            yield None
    return (yield from cover.cycles()) if changed else cycles
