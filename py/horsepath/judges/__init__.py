"""Online judges: reading their input, answering it, and finding what is wrong with a solution."""
