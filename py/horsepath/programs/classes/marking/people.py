"""What the name of a file or a folder says about who handed it in."""

import re
from functools import lru_cache

__all__ = ["count_people", "is_group", "is_late", "is_person", "is_same_person", "name_words"]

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
_GROUP = re.compile("[组班]|(?<![a-z])(?:class|group|section|team)(?![a-z])|^g[0-9]+$")
_STUDENT_NUMBER = re.compile("[0-9]{6,}")


@lru_cache(maxsize=10_000)
def name_words(name: str) -> frozenset[str]:
    """Return the words of `name` that may tell who handed it in.

    >>> sorted(name_words("实验3报告_2023001张三")), name_words("KnightTour_v2")
    (['2023001', '张三'], frozenset())
    """
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold()
    return frozenset(_WORD.findall(_NOT_A_NAME.sub(" ", spaced)))


def count_people(names: set[str]) -> int:
    """Return how many people `names` surely stand for. A number and a name may be one person's."""
    words = [name_words(name) for name in names]
    return max(
        len({frozenset(filter(pattern.fullmatch, each)) for each in words} - {frozenset()})
        for pattern in (_STUDENT_NUMBER, _CHINESE_NAME)
    )


def is_person(name: str) -> bool:
    """Return whether `name` holds a student's number or a Chinese name."""
    return count_people({name}) > 0


def is_same_person(one: str, other: str) -> bool:
    """Return whether two names mean one student, as 张三 and 2023001_张三 do."""
    fewer, more = sorted((name_words(one), name_words(other)), key=len)
    return bool(fewer) and (fewer == more or (fewer < more and is_person(" ".join(fewer))))


def is_group(name: str) -> bool:
    """Return whether `name` is that of a class or a group."""
    return bool(_GROUP.search(name.lower()))


def is_late(path: str) -> bool:
    """Return whether `path` says that it was handed in late."""
    return bool(re.search(f"(?<![a-z])(?:{_LATE})(?![a-z])", path.lower()))
