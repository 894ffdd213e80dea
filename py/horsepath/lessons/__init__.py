"""The classroom algorithms, by the data structure that they use. Each yields its steps."""
