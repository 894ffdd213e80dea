"""Tours: whether there is one, building and searching, listing, counting and checking."""
