"""Tours of empty rectangles, built from small parts."""
