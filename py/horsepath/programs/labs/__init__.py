"""A tour lab (马踏棋盘) has no judge, so each program sets its own rules.

`discovery` finds by running a program how it wants to be spoken to, which is its `Dialogue`.
`printouts` reads the tours that it prints, and `trials` tests it on those terms.
"""
