"""A statement as HTML. It is built as a tree of elements, so whatever it says stays text."""

import re
from binascii import b2a_base64
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, tostring

from horsepath.errors import Note
from horsepath.programs.classes.packages.homework import Homework
from horsepath.programs.classes.packages.sheet import Paragraph, Sheet

__all__ = [
    "base64_of",
    "description",
    "element",
    "html_of",
    "hydro_statement",
    "page_html",
    "paragraphs",
]

# Judges take $…$ and \(…\) for formulas and [md] for Markdown, unless a tag comes between.
_OPENS_MARKUP = re.compile(r"(\$|\\|\[(?=/?[A-Za-z]))")
_STYLE = (
    "body{max-width:46em;margin:2em auto;padding:0 1em;font:16px/1.6 system-ui,sans-serif}"
    "pre{padding:.6em;background:#f4f1ea;overflow:auto}img{max-width:100%}"
)


def element(tag: str, /, *children: str | Element, **attributes: str) -> Element:
    """Return an element of HTML or XML, whose `children` are texts and other elements."""
    parent = Element(tag, attributes)
    for child in children:
        if isinstance(child, Element):
            parent.append(child)
        elif len(parent):
            parent[-1].tail = (parent[-1].tail or "") + child
        else:
            parent.text = (parent.text or "") + child
    return parent


def html_of(blocks: Iterable[Element], between: str = "\n") -> str:
    """Return the HTML of `blocks`, one after another."""
    return between.join(tostring(block, "unicode", method="html") for block in blocks)


def base64_of(data: bytes) -> str:
    """Return `data` in base 64, on one line."""
    return b2a_base64(data, newline=False).decode()


def _runs(paragraph: Paragraph) -> Iterator[str | Element]:
    for place, run in enumerate(paragraph):
        pieces = enumerate(_OPENS_MARKUP.split(run))
        inert = [element("span", piece) if at % 2 else piece for at, piece in pieces]
        yield from [element("code", *inert, style="white-space:pre-wrap")] if place % 2 else inert


def paragraphs(texts: Iterable[Paragraph]) -> list[Element]:
    """Return a `p` for each text."""
    return [element("p", *_runs(text)) for text in texts]


def description(sheet: Sheet, picture: str) -> list[Element]:
    """Return the task, and the picture whose address is `picture`."""
    name = Note("picture_name").text(sheet.lang)
    image = element("img", src=picture, width=str(sheet.picture.width), alt=name)
    return [*paragraphs(sheet.task), element("p", image), *paragraphs([[sheet.caption]])]


def _statement(homework: Homework, picture: str) -> Iterator[Element]:
    sheet, sample = homework.sheet, homework.selection.sample
    yield from description(sheet, picture)
    for heading, texts in sheet.sections:
        yield from [element("h2", heading), *paragraphs(texts)]
    for heading, text in sheet.samples(sample):
        yield from [element("h2", heading), element("pre", element("code", text))]


def hydro_statement(homework: Homework, picture: str) -> str:
    """Return the statement as Markdown that consists of blocks of HTML."""
    return html_of(_statement(homework, picture), "\n\n") + "\n"


def page_html(homework: Homework) -> str:
    """Return the whole statement as a page that needs no other file."""
    sheet = homework.sheet
    limits = Note("sheet_limits", seconds=homework.seconds, megabytes=homework.choices.megabytes)
    head = element(
        "head",
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content="width=device-width"),
        element("title", sheet.title),
        element("style", _STYLE),
    )
    body = element(
        "body",
        element("h1", sheet.title),
        element("p", limits.text(sheet.lang)),
        *_statement(homework, f"data:image/png;base64,{base64_of(sheet.picture.png)}"),
    )
    return f"<!doctype html>\n{html_of([element('html', head, body, lang=sheet.lang)])}\n"
