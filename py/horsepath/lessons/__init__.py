"""The classroom algorithms, one a file, each yielding its steps as it runs."""
