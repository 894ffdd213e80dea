"""Finding the smallest change that makes a program pass.

`edits` lists the candidates, `variants` builds them all into one program, `search` tries them, and
`proving` tests the one that it finds as a judge would.
"""
