"""A statement as LaTeX. Whatever it says stays text."""

import re
from collections.abc import Iterable

from horsepath.programs.classes.packages.homework import Homework
from horsepath.programs.classes.packages.sheet import Paragraph

__all__ = ["latex"]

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


def _latex(text: str) -> str:
    text = _LIGATURE.sub(r"\1\\hspace{0pt}", "".join(_LATEX.get(each, each) for each in text))
    return _BREAK.sub(r"\1\\hspace{0pt}", text)


def _paragraphs_latex(paragraphs: Iterable[Paragraph]) -> list[str]:
    def code(run: str) -> str:
        return r"\texttt{%s}" % _latex(run).replace("  ", r" \ ")  # noqa: UP031

    return [
        "".join(code(run) if at % 2 else _latex(run) for at, run in enumerate(runs))
        for runs in paragraphs
    ]


def latex(homework: Homework, picture: str) -> str:
    """Return the statement for Kattis's class, which adds the sample. `picture` names a file."""
    sheet, sample = homework.sheet, homework.selection.sample
    blocks = [
        f"%% plainproblemname: {sheet.title}\n\\problemname{{{_latex(sheet.title)}}}",
        *_paragraphs_latex(sheet.task),
        "\\begin{center}\n"
        f"\\includegraphics[width={sheet.picture.width / 800:.2f}\\textwidth]{{{picture}}}\n"
        "\\end{center}",
        _latex(sheet.caption),
    ]
    for heading, body in sheet.sections:
        blocks += [f"\\section*{{{heading}}}", *_paragraphs_latex(body)]
    if re.search("[\u3000-\u9fff]", "".join([*blocks, sample.input, sample.output])):
        blocks[0] = f"{_CHINESE_FONT}\n{blocks[0]}\n\\raggedright\\setlength{{\\parskip}}{{0.5em}}"
    return "\n\n".join(blocks) + "\n"
