"""The goals that players name: check (将军), a fork (捉双), and the horse's posts."""

from horsepath.board import Square
from horsepath.notation.text import plain

__all__ = ["GOALS", "POSTS", "goal_named", "posts"]

POSTS = {"wocao": (8, 2), "guajiao": (7, 3), "diaoyu": (7, 2), "gaodiao": (6, 2)}
"""The points from which a horse attacks the palace: the left one of each pair, for Red."""

_OTHER_NAMES = {
    "check": "将军 將軍 叫将",
    "fork": "捉双 捉雙",
    "wocao": "卧槽 臥槽 elbow",
    "guajiao": "挂角 掛角 士角 palcorner",
    "diaoyu": "钓鱼 釣魚 angler",
    "gaodiao": "高钓 高釣 侧面虎 側面虎 highangler",
}
GOALS = tuple(_OTHER_NAMES)


def goal_named(text: str) -> str | None:
    """Returns the goal that `text` names, in Chinese, pinyin or English, if it names one.

    >>> goal_named("卧槽马"), goal_named("High angler")
    ('wocao', 'gaodiao')
    """
    word = "".join(filter(str.isalnum, plain(text).lower())).rstrip("马馬").removesuffix("horse")
    return next((key for key in GOALS if word in (key, *_OTHER_NAMES[key].split())), None)


def posts(name: str, red: bool) -> list[Square]:
    """Returns the two points of a post, beside the enemy's palace."""
    row, col = POSTS[name]
    return [(row if red else 9 - row, file) for file in (col, 8 - col)]
