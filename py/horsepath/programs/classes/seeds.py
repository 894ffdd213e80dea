"""The seed of a homework's tests. Whoever knows it can make the same tests."""

from random import SystemRandom

__all__ = ["seed_or_random"]


def seed_or_random(seed: int | None) -> int:
    """Return `seed`, or if none is given, one that a student cannot guess."""
    return SystemRandom().randrange(10**9, 10**10) if seed is None else seed
