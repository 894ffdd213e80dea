"""The encoding of a file. `text.decode` imports this only for what is not plain ASCII."""

import logging

from bs4.dammit import UnicodeDammit

from horsepath.errors import InputError

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # our own message replaces its warning


def recognised(data: bytes) -> str:
    """Returns the text of `data`: by its byte-order mark, else in the first encoding that fits."""
    reading = UnicodeDammit(data, user_encodings=["utf-8", "gbk", "cp1252"])
    if reading.unicode_markup is None or reading.contains_replacement_characters:
        raise InputError("not_text")
    return reading.unicode_markup
