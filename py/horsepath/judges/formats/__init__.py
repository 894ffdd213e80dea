"""Reading the cases of a problem's input, and generating random ones."""
