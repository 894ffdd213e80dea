"""Finding the data in a paste: what lies under the right heading, without fences or comments."""

import re
from typing import NamedTuple

from horsepath.errors import Note
from horsepath.notation.text import Line, each_line, plain, require_size, words_work
from horsepath.work import Work, reserve, time_to_yield


class Pasted(NamedTuple):
    """The data of a paste, and warnings about what was skipped.

    `long_lines` has the words of each line that is too long to be split without yielding.
    """

    lines: list[Line]
    warnings: list[Note]
    long_lines: dict[str, list[str]]


_LONG_LINE = 65_536  # characters
_BYTES_PER_LINE = 200
_SAMPLE = r"(?:sample|example|test|样例|示例|范例|例子|测试|예제|樣例|範例)"
_NUMBER = r"(?:[ ]?(?:[#]|no\.)?[ ]?[0-9一二三四五六七八九十]{1,3}(?![0-9]))"
# These four patterns are slow to compile and bare numbers need none, so they compile on first use.
_HEADING = rf"""(?ix) [#*_>\[ ]{{0,12}} (?:(?:my|your|standard|expected|标准|预期|期望|我的)[ ]?)?
    (?P<before> {_SAMPLE}s? {_NUMBER}? [ _-]? )?
    (?: (?P<input> input|stdin|输入|輸入|입력 )
      | (?P<output> output|stdout|answer|输出|輸出|答案|출력 )
      | (?P<other> explanation|note|hint|constraints|解释|说明|提示|数据范围|来源 )
      | (?(before)|(?!)) )
    s?(?![a-z]) [ ]? (?P<after> {_SAMPLE}|data|数据 )?
    (?P<format> format|specification|格式|描述|说明 )?
    (?P<number> {_NUMBER} )? [\]*_ ]{{0,6}} (?P<colon> : )?
    [*_ ]{{0,3}} (?:copy|已?复制|복사)? [ ]*"""
_LATER_HEADING = r"(?i)(?<=[0-9\]]) (?=sample output|output ?:|输出样例|输出 ?[:#]|样例输出)"
_DECORATION = (
    r"(?i)(?:```|~~~)[\w+ ]*|[-=_]{3,}|[-+: ]*\|[-+|: ]*|\+[-+]{3,}|copy|复制(?:代码)?|运行|sep=."
    r"|在这里给出.*"
)
# A word has a vowel, and is not one letter repeated: XXXX and PPKX are rows of marks.
_PROSE = r"[\u3400-\u9fff\uac00-\ud7af]{2}|(?i:(?=[a-z]{0,3}[aeiou])(?!(.)\1\1|[ox]{4})[a-z]{4})"
_DATA_FIRST = re.compile(
    r"[(\[\"' ]*(?:[-+]?[0-9]+(?![-.0-9])|[A-Za-z][0-9]\b|\w+ ?=|\w+: ?[(\[]-?[0-9])"
)
_HAS_WORD = re.compile(r"[^\x00-\x7f]|[A-Za-z]{3}|[`~/|]|[-=_]{3}")


class _Section(NamedTuple):
    kind: str  # "input", "output" or "other"; "" before any heading
    is_sample: bool
    heading: int  # its line number
    lines: list[Line]


def _is_prose(text: str) -> bool:
    return not _DATA_FIRST.match(text) and bool(re.search(_PROSE, text[:_LONG_LINE]))


def _all_prose(lines: list[Line]) -> bool:
    return all(_is_prose(line.text) for line in lines)


def _heading(text: str, number: int) -> tuple[_Section, str] | None:
    """Returns the section that `text` opens, and any data after the heading on its line."""
    match = re.match(_HEADING, text)
    if not match:
        return None
    rest = text[match.end() :]
    if rest and not match["colon"] and not match["other"]:
        return None  # In "Input 2 2 5 2", the first 2 may be data or the heading's number.
    kind = next((kind for kind in ("input", "output", "other") if match[kind]), "input")
    is_sample = bool(match["before"] or match["after"] or match["number"])
    return _Section("other" if match["format"] else kind, is_sample, number, []), rest


def heading_kind(line: str) -> str | None:
    """The kind of heading, "input", "output" or "other", if `line` is nothing but one."""
    opened = _heading(line, 0)
    return opened[0].kind if opened and not opened[1] else None


def _sections(text: str, long_lines: dict[str, list[str]]) -> Work[list[_Section]]:
    sections = [_Section("", False, 0, [])]
    kept = 0
    for number, raw in enumerate(each_line(text), 1):
        # Split a huge line first: that can stop at the deadline or memory cap, and patterns cannot.
        values = (yield from words_work(raw)) if len(raw) > _LONG_LINE else None
        line = plain(raw).strip()
        kept += bool(line)
        if values and "=" not in line:
            long_lines[line] = values
            kept += len(values)
        if not _HAS_WORD.search(line):
            sections[-1].lines.extend([Line(number, line)] if line else [])
        elif not re.fullmatch(_DECORATION, line):
            for piece in re.split(_LATER_HEADING, line, maxsplit=1):
                data = piece
                if opened := _heading(piece, number):
                    sections.append(opened[0])
                    data = opened[1]
                if data := data.partition("//")[0].strip("` "):
                    sections[-1].lines.append(Line(number, data))
        if values or time_to_yield():
            reserve(kept * _BYTES_PER_LINE)
            yield None
    return sections


def read_pasted(text: str, wanted: str = "input", *, titles: bool = True) -> Work[Pasted]:
    """The lines of `text` that are its "input", or its "output".

    With `titles`, sentences above the data are skipped too, with a warning.
    """
    require_size(len(text))
    long_lines: dict[str, list[str]] = {}
    sections = yield from _sections(text, long_lines)
    filled = [section for section in sections if section.lines]
    headed = [s for s in filled if s.kind == wanted and not (titles and _all_prose(s.lines))]
    samples = [section for section in headed if section.is_sample] or headed
    chosen = samples[0] if samples else sections[0]
    lines, warnings = chosen.lines, []
    if len(samples) > 1:
        warnings.append(Note("further_samples", samples[1].heading))
    above = sections[0].lines
    if samples and above and _DATA_FIRST.match(above[0].text):
        warnings.append(Note("above_heading", above[0].number))
    if titles and not _all_prose(lines):
        first = next(at for at, line in enumerate(lines) if not _is_prose(line.text))
        warnings += [Note("title_skipped", lines[0].number, text=lines[0].text)] if first else []
        lines = lines[first:]
    return Pasted(lines, warnings, long_lines)
