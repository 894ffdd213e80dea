"""Squares and their conventions, pasted text, grids, xiangqi positions and moves."""
