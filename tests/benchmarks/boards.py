"""The benchmark's obstacles, on a 1000×1000 board whose corner (0,0) stays open."""

from random import Random

N = 1000


def scattered(share):
    random = Random(1)
    return [(r, c) for r in range(N) for c in range(N) if random.random() < share and max(r, c) > 4]


def winding():
    """A corridor three wide that doubles back two hundred times."""
    return [
        (r, c) for r in range(N) if r % 5 > 2 for c in (range(3, N) if r // 5 % 2 else range(N - 3))
    ]


def room(side):
    """A wall that shuts the horse into one corner."""
    return [(r, c) for r in range(side + 2) for c in range(side + 2) if max(r, c) >= side]
