"""The language of formats: reading the cases of an input, writing them, and generating them."""
