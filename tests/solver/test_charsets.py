from pathlib import Path

import pytest

from horsepath.errors import InputError
from horsepath.notation.text import decode

PROGRAM = (Path(__file__).parents[1] / "programs/right/pta-array-queue.c").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-16"])
@pytest.mark.parametrize("comment", ["队列", "最少步数", "象", "无法到达就输出 -1"])
def test_a_program_with_one_chinese_comment(comment, encoding):
    for source in f"// {comment}\n{PROGRAM}", f"{PROGRAM * 4}//{comment}":
        assert decode(source.encode(encoding)) == source


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
@pytest.mark.parametrize("output", ["最少步数：3\n", "请输入起点:3", "无解", "图：\n", "２", "8×8"])
def test_what_a_program_prints(output, encoding):
    assert decode(output.encode(encoding)) == output


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
@pytest.mark.parametrize("text", ["8×8\n1 1", "2\xa02\xa05\xa02", "2 2 –5 2", "// déjà visité\n"])
def test_western_text(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["3\n\0\n", "3 7\0", "# coding: cp1252\n# 马", ""])
def test_neither_a_stray_zero_nor_a_stale_declaration_hides_utf_8(text):
    assert decode(text.encode()) == text


def test_bytes_that_are_text_in_no_encoding_are_refused():
    with pytest.raises(InputError, match="text"):
        decode(b"\x81\x20\xff")
