"""A statement as HTML or as LaTeX. Nothing in its text is ever taken for markup."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, tostring

from horsepath.errors import Note
from horsepath.programs.classes.packages.homework import Homework
from horsepath.programs.classes.packages.sheet import Paragraph, Sheet

__all__ = ["description", "element", "html_of", "latex", "page_html", "paragraphs", "statement"]

# Judges take $…$ and \(…\) for formulas and [md] for Markdown, unless a tag comes between.
_OPENS_MARKUP = re.compile(r"(\$|\\|\[(?=/?[A-Za-z]))")
_STYLE = (
    "body{max-width:46em;margin:2em auto;padding:0 1em;font:16px/1.6 system-ui,sans-serif}"
    "pre{padding:.6em;background:#f4f1ea;overflow:auto}img{max-width:100%}"
)
_LATEX = {
    **{special: "\\" + special for special in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "`": r"\textasciigrave{}",
    '"': r"\textquotedbl{}",
    "≤": r"$\le$",
    "≥": r"$\ge$",
    "→": r"$\to$",
    "\t": " ",
}
_LIGATURE = re.compile(r"([-'<>,])(?=\1)")
# TeX breaks lines only at spaces, so Chinese is given other places: never before its punctuation.
_BREAK = re.compile(r"([，。；：、！？）]|[\u4e00-\u9fff]{8})(?=[^，。；：、！？）])")
# Kattis's class has no Chinese font. TeX Live has Fandol, and most systems have Noto.
_CHINESE_FONT = r"""\ifplastex\else
\def\UseChineseFont#1{%
  \directlua{luaotfload.add_fallback("chinese", {"#1:mode=node;"})}%
  \setmainfont{Latin Modern Roman}[RawFeature={fallback=chinese}]%
  \setsansfont{Latin Modern Sans}[RawFeature={fallback=chinese}]%
  \setmonofont{Latin Modern Mono}[RawFeature={fallback=chinese}]\normalfont}
\IfFontExistsTF{FandolSong-Regular.otf}{\UseChineseFont{file:FandolSong-Regular.otf}}
  {\IfFontExistsTF{Noto Serif CJK SC}{\UseChineseFont{Noto Serif CJK SC}}{}}
\fi"""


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
    return [*paragraphs(sheet.task), element("p", image), *paragraphs([[sheet.picture.caption]])]


def statement(sheet: Sheet, picture: str) -> Iterator[Element]:
    """Yield the whole statement below its title."""
    yield from description(sheet, picture)
    for heading, texts in sheet.sections.items():
        yield from [element("h2", heading), *paragraphs(texts)]
    for heading, text in sheet.samples.items():
        yield from [element("h2", heading), element("pre", element("code", text))]


def page_html(homework: Homework) -> str:
    """Return the whole statement as a page that needs no other file."""
    sheet = homework.sheet
    limits = Note("sheet_limits", seconds=homework.seconds, megabytes=homework.choices.megabytes)
    viewport = element("meta", name="viewport", content="width=device-width")
    head = element("head", element("meta", charset="utf-8"), viewport)
    head.extend([element("title", sheet.title), element("style", _STYLE)])
    body = element("body", element("h1", sheet.title), element("p", limits.text(sheet.lang)))
    body.extend(statement(sheet, f"data:image/png;base64,{sheet.picture.base64}"))
    return f"<!doctype html>\n{html_of([element('html', head, body, lang=sheet.lang)])}\n"


def _latex(text: str) -> str:
    text = _LIGATURE.sub(r"\1\\hspace{0pt}", "".join(_LATEX.get(each, each) for each in text))
    return _BREAK.sub(r"\1\\hspace{0pt}", text)


def _latex_paragraph(paragraph: Paragraph) -> str:
    pieces = [_latex(piece) for piece in paragraph]
    pieces[1::2] = [r"\texttt{" + code.replace("  ", r" \ ") + "}" for code in pieces[1::2]]
    return "".join(pieces)


def latex(homework: Homework, picture: str) -> str:
    """Return the statement for Kattis's class, which adds the sample. `picture` names a file."""
    sheet, sample = homework.sheet, homework.selection.sample
    blocks = [
        f"%% plainproblemname: {sheet.title}\n\\problemname{{{_latex(sheet.title)}}}",
        *map(_latex_paragraph, sheet.task),
        "\\begin{center}\n"
        f"\\includegraphics[width={sheet.picture.width / 800:.2f}\\textwidth]{{{picture}}}\n"
        "\\end{center}",
        _latex(sheet.picture.caption),
    ]
    for heading, body in sheet.sections.items():
        blocks += [f"\\section*{{{heading}}}", *map(_latex_paragraph, body)]
    if re.search("[\u3000-\u9fff]", "".join([*blocks, sample.input, sample.output])):
        blocks[0] = f"{_CHINESE_FONT}\n{blocks[0]}\n\\raggedright\\setlength{{\\parskip}}{{0.5em}}"
    return "\n\n".join(blocks) + "\n"
