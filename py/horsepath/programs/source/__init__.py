"""A program's source: its language, its files, its syntax tree, and changes to its text."""
