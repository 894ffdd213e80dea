"""A tour lab (马踏棋盘) has no judge, so each program sets its own rules.

`discovery` runs a program to learn what it reads, which is its `Dialogue`. `printouts` reads the
tours that it prints, and `trials` tests it with that dialogue.
"""
