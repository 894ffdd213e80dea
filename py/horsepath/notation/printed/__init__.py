"""Finding a tour in what a program printed, whatever surrounds it.

`lines` tokenises the text. `grids` and `lists` offer each way to read some of it as a tour, and
`tours` checks those readings and keeps the best. So nothing describes prompts or frames: they are
whatever the tour does not need.
"""
