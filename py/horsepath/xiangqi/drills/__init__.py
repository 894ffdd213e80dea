"""Drills: ten tasks from a level and a seed, and the judging of each move in them.

A link or a printed sheet names only the level and the seed, so these must give the same tasks in
every release. So candidates are sorted before one is picked, no floating point is used, and a
better way of setting tasks becomes a new level.
"""
