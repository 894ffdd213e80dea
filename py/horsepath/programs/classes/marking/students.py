"""Sorting loose files and folders by student, from what their names say.

A folder is one student's, or is shared by several. In doubt it counts as shared, because the
teacher notices an extra row at once, but not a missing one.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from horsepath.programs.classes.marking.contents import Upload
from horsepath.programs.classes.marking.programs import (
    chosen_program,
    companions_of,
    is_whole,
    programs_among,
)

_LATE = "late|resubmit(?:ted)?|resubmissions?|补交|迟交|重交"
# These words name the work, and not its author. A number after one belongs to it, as in lab3.
_ENGLISH = """answers? app assignments? backtrack(?:ing)? backup bfs bin board build cases? chess
    code copy cpp data debug demo dfs docs? downloads? exercises? files? final fix(?:ed)? folder
    homework horses? hw images? include input knights? lab lib main marks moves? my new notes? old
    output path problem prog(?:ram)? proj(?:ect)? queue release reports? results? sol(?:ution)?
    solver? source src stack submissions? task tests? tours? untitled utils? v ver(?:sion)? week
    work writeup x64 x86 consoleapplication"""
_CHINESE = """马踏棋盘 马的遍历 马走日 跳马 骑士 巡游 周游 遍历 过河卒 棋盘 象棋 实验 报告 作业 上机
    课程设计 课设 数据结构 源代码 源程序 源文件 源码 代码 程序 算法 问题 题目 文档 说明 心得 体会
    总结 结果 运行 测试 方向 方法 方案 回溯 贪心 队列 最终版 修改版 最终 修改 副本 新建 文件夹 文本
    未命名 项目 工程 提交"""
_NOT_A_NAME = re.compile(
    rf"""(?<![a-z]) (?: (?:{"|".join(_ENGLISH.split())}) (?:[0-9]{{1,2}}(?![0-9]))? | class
        | (?:p|oj|poj|uva|hdu|lc) [0-9]{{3,5}} (?![0-9]) ) (?![a-z])
    | (?:{"|".join(_CHINESE.split())}) (?:[一二三四五六七八九十]|[0-9]{{1,2}}(?![0-9]))?
    | (?<![a-z]) (?:{_LATE}) (?![a-z]) | ^[源栈]$ | 第.{{1,2}}[次周章题] | [(（] [0-9] [)）]
    | (?: (?:qq|微信|屏幕)? (?:截图|截屏|图片) | screenshot | img_ ) [^\u4e00-\u9fff]*""",
    re.VERBOSE,
)
_WORD = re.compile(r"[0-9]+|[\u4e00-\u9fff]+|[^\W0-9_\u4e00-\u9fff]+")
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢"
    "姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔向"
    "常汤康易乔赖文施洪辛柯庄温傅萧聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮纪梅童凌毕单季裴霍涂苗谷"
)
_CHINESE_NAME = re.compile(f"[{_SURNAMES}][\u4e00-\u9fff]{{1,3}}(?<![组班级])")
_GROUP = re.compile("(?i)[组班]|(?<![a-z])(?:class|group|section|team)(?![a-z])|^g[0-9]+$")
_STUDENT_NUMBER = re.compile("[0-9]{6,}")
_REPOSITORY = re.compile(r"\.git|licen[cs]e", re.IGNORECASE)
_TEACHERS_OWN = (".in", ".out", ".ans", ".csv", ".xls", ".xlsx")
_MOST_OWN_PROGRAMS = 3  # A folder with more is shared, whatever it is called.


class HandIn(NamedTuple):
    """The files that a student handed in at one time. `above` is the folder above them."""

    student: str
    files: Sequence[Upload]
    above: str
    groups: frozenset[str] = frozenset()
    """The words, such as a folder's name, that tell this student from another of the same name."""
    problem: str = ""
    """What the judge that exported the files calls the problem."""


@lru_cache(maxsize=10_000)
def _name_words(name: str) -> frozenset[str]:
    """Returns the words of `name` that may tell who handed it in.

    >>> sorted(_name_words("实验3报告_2023001张三")), _name_words("KnightTour_v2")
    (['2023001', '张三'], frozenset())
    """
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold()
    return frozenset(_WORD.findall(_NOT_A_NAME.sub(" ", spaced)))


def _count_people(names: set[str]) -> int:
    """Returns how many people `names` surely stand for. A number and a name may be one person's."""
    words = [_name_words(name) for name in names]
    return max(
        len({frozenset(filter(pattern.fullmatch, each)) for each in words} - {frozenset()})
        for pattern in (_STUDENT_NUMBER, _CHINESE_NAME)
    )


def _count_names(names: Iterable[str]) -> int:
    return len({*map(_name_words, names)} - {frozenset()})


def _is_person(name: str) -> bool:
    """Returns whether `name` holds a student's number or a Chinese name."""
    return _count_people({name}) > 0


def is_same_person(one: str, other: str) -> bool:
    """Returns whether two names mean one student, as 张三 and 2023001_张三 do."""
    fewer, more = sorted((_name_words(one), _name_words(other)), key=len)
    return bool(fewer) and (fewer == more or (fewer < more and _is_person(" ".join(fewer))))


def is_late(path: str) -> bool:
    """Returns whether `path` says that it was handed in late."""
    return bool(re.search(f"(?<![a-z])(?:{_LATE})(?![a-z])", path.lower()))


def _names(file: Upload) -> list[str]:
    """Returns the names along the path of `file`, without the suffixes of it and of its zips."""
    *folders, name = file.source_path.split("/")
    return [*(re.sub(r"(?i)\.zip$", "", each) for each in folders), PurePosixPath(name).stem]


class _FileOrFolder:
    """A file, or a folder with all its `files`. Its name is at `depth` in their paths.

    An entry `is_top` if it holds all the work that the teacher gave.
    """

    def __init__(self, files: list[Upload], depth: int = -1) -> None:
        self.files, self.depth, self.is_top = files, depth, depth < 0
        self.name = "" if depth < 0 else _names(files[0])[depth]
        self.is_hidden = self.name.startswith((".", "__"))
        self.may_hold_code = any(f.kind == "source" or f.path.endswith(".zip") for f in files)
        inside = defaultdict(list)
        for file in files:
            for name in file.path.split("/")[depth + 1 : depth + 2]:
                inside[name].append(file)
        self.children = [_FileOrFolder(own, depth + 1) for own in inside.values()]

    @cached_property
    def is_work(self) -> bool:
        """Whether this is surely something that a student hands in, not just an attachment."""
        if self.is_hidden or not self.children:
            kind = self.files[0].kind
            return kind != "clutter" and (kind != "attachment" or _is_person(self.name))
        # A repository that is left as it was handed out has only a README or the like.
        has_readme = any(child.files[0].kind == "clutter" for child in self.children)
        is_named = _is_person(self.name) or (has_readme and bool(_name_words(self.name)))
        return is_named or any(child.is_work for child in self.children)

    @property
    def authors(self) -> list[str]:
        """Its name; or for a folder of a group or of late work, those of the work in it."""
        if not (self.children and (_GROUP.search(self.name) or is_late(self.name))):
            return [self.name]
        return [name for child in self.children if child.is_work for name in child.authors]

    @cached_property
    def is_shared(self) -> bool:
        """Whether this is a folder with the work of several students."""
        works = [child for child in self.children if child.is_work]
        if self.is_top and len(works) == 1:
            works[0].is_top = True
        paths = [_names(file)[self.depth + 1 :] for file in self.files if file.kind != "clutter"]
        if _count_people({name for path in paths for name in path}) > 1:
            return True
        programs = programs_among(self.files)
        is_repository = any(_REPOSITORY.match(child.name) for child in self.children)
        if _is_person(self.name) or (is_repository and not self.is_top):
            paths = [_names(file)[self.depth + 1 :] for file in programs]
            return _count_names(map(" ".join, paths)) > (1 if self.is_top else _MOST_OWN_PROGRAMS)
        if _name_words(self.name) and not (self.is_top or _GROUP.search(self.name)):
            # One program and one report, whatever they are called, are the work of one student.
            without_code = (child.name for child in works if not programs_among(child.files))
            if sum(map(is_whole, programs)) == 1 and _count_names(without_code) < 2:
                return False
        return (
            _count_names(child.name for child in works) > 1
            or _count_names(name for child in works for name in child.authors) > 1
            or any(child.is_shared for child in works)
            or (self.is_top and len(works) > 1 and sum(map(is_whole, programs)) != 1)
        )


def _by_student(folder: _FileOrFolder) -> Iterator[list[_FileOrFolder]]:
    """Yields each student's files and folders within a shared `folder`."""
    alike: dict[object, list[_FileOrFolder]] = defaultdict(list)
    for child in folder.children:
        paths = [file.path for file in child.files if file.kind != "clutter"]
        if child.is_work and child.is_shared:
            yield from _by_student(child)
        elif child.is_work or not all(path.endswith(_TEACHERS_OWN) for path in paths):
            alike[_name_words(child.name) or child.name].append(child)
    for entries in alike.values():
        # 张三.c and 张三.py are one student's, but a.c and a.py may be two students'.
        with_code = [entry for entry in entries if entry.may_hold_code]
        apart = [] if _is_person(entries[0].name) else with_code[1:]
        yield [entry for entry in entries if entry not in apart]
        yield from ([entry] for entry in apart)


def _hand_in(files: list[Upload], depth: int) -> HandIn:
    """Names the student by the likeliest name on the path of their main file.

    Only the names from `depth` on are the student's, and the first of equals wins. In a class of
    one student, `depth` is -1 and the last wins.
    """
    main = chosen_program(files).main
    names = _names(main)[: -1 if main.kind == "clutter" else None]
    own = range(len(names))[::-1] if depth < 0 else range(depth, len(names))

    def likelihood(at: int) -> tuple[bool, bool, bool]:
        name, is_letter = names[at], re.fullmatch("[A-Za-z]", names[at])
        return _is_person(name), bool(_name_words(name)) and not _GROUP.search(name), not is_letter

    at = max(own, key=likelihood)
    groups = frozenset(word for name in names[:at] for word in _name_words(name))
    is_alone = depth < 0 and len(files) == 1  # It is then listed without its folders.
    above = main.path.split("/")[: -1 if is_alone else at]
    return HandIn(names[at], files, "/".join(above), groups)


def sorted_by_student(files: Sequence[Upload]) -> Iterator[HandIn]:
    """Yields what each student handed in. A README or other file of nobody's is left out."""
    # One student's queue.py is not part of the program of another, who imports Python's own.
    companions = companions_of(files, sys.stdlib_module_names)
    programs = programs_among(files, sys.stdlib_module_names)
    used = {each for program in programs for each in companions[program.path]} - {*programs}
    top = _FileOrFolder([file for file in files if file not in used])
    if not top.is_shared and all(file.kind == "clutter" for file in top.files):
        return
    for entries in _by_student(top) if top.is_shared else [[top]]:
        own = [file for entry in entries for file in entry.files]
        own += [each for file in own for each in companions[file.path]]
        yield _hand_in([*dict.fromkeys(own)], entries[0].depth)
