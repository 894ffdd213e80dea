"""Testing a program: its inputs, its runs, checking what it prints, and shrinking a failure."""
