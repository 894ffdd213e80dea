"""Finding a tour in what a program printed, whatever stands around it.

`lines` takes the text apart. `grids`, `lists` and `logs` offer each way to read some of it as a
tour, and `tours` judges those readings and keeps the best. So nothing lists what a prompt or a
frame may look like: it is whatever the tour does not need.
"""
