"""Compiling and running someone's program, in the page or with this machine's own compilers.

A `Machine` only starts parsers, compilers and programs. What they are given, and what their
messages mean, is decided here: `dialect` and `porting` accept what another compiler accepts,
`diagnostics` reads a compiler's log, and `building` puts those together.
"""
