"""One recorded run of a program, and what it shows.

`sites` finds the places worth logging, `instrumenting_*` add the calls, `tracer` builds and runs
the result, and `log` reads what it wrote. The other modules search that trace: for faults, for the
first wrong value, and for why the program is slow.
"""
