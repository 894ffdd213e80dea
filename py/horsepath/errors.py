"""Errors and remarks, each as a stable code plus values. `messages` puts it into words."""

from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any, NamedTuple

Naming = Callable[[tuple[int, int]], str]
"""Writes a square in the reader's own convention."""


class Words(SimpleNamespace):
    """The same text in English and in Chinese. It is no tuple, which JSON would write as a list."""

    def __init__(self, en: str = "", zh: str = "") -> None:
        self.en, self.zh = en, zh

    def __iter__(self) -> Iterator[str]:
        return iter((self.en, self.zh))

    def text(self, lang: str) -> str:
        """Returns the text in `lang`."""
        return self.zh if lang == "zh" else self.en


class Note:
    """A message that is not yet translated: a warning, a verdict, a hint or the cause of an error.

    >>> Note("no_route").text("zh")
    '无法到达。'
    """

    def __init__(self, code: str, line: int | None = None, **values: Any) -> None:
        self.code = code
        self.line = line
        self.values = values

    def text(self, lang: str = "en", name: Naming | None = None) -> str:
        """The remark in `lang` ("en" or "zh"), with its squares written by `name`."""
        from horsepath.messages import word

        return word(self.code, self.values, self.line, lang, name)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.code!r}, line={self.line}, **{self.values!r})"


class Correction(NamedTuple):
    """An obvious correction of a bad input: a whole new text, or another convention."""

    label: Note
    text: str | None = None
    base: int | None = None
    swap: bool | None = None


class HorsepathError(Note, Exception):
    """The base of every error that horsepath raises. `code` is a stable identifier."""

    hint: Note | None = None
    naming: Naming | None = None

    def text(self, lang: str = "en", name: Naming | None = None) -> str:
        """The cause and, where there is one, the likely mistake, in `lang`."""
        name = self.naming or name
        cause = super().text(lang, name)
        if self.hint is None:
            return cause
        return cause + ("" if lang == "zh" else " ") + self.hint.text(lang, name)

    def __str__(self) -> str:
        return self.text()


class InputError(HorsepathError, ValueError):
    """The question is malformed or past a limit. `line` is where in the text, or None."""

    fix: Correction | None = None


class NoTour(HorsepathError):
    """It is proved that there is no such tour. `values` holds the evidence."""

    @property
    def reason(self) -> str:
        """A stable identifier of the proof, such as "colours"."""
        return self.code


class Undecided(HorsepathError):
    """Time or memory ran out. This says nothing about the answer."""
