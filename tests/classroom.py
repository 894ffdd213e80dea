"""Classes to be marked, and zips as Windows writes them."""

import io
import zipfile
from pathlib import Path

_PROGRAMS = Path(__file__).parent / "programs"
RIGHT_C = (_PROGRAMS / "right/pta-array-queue.c").read_text()
RIGHT_PYTHON = (_PROGRAMS / "pta.py").read_text()
QUICK_PYTHON = """from collections import deque

STEPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
tables = {}
for _ in range(int(input())):
    x1, y1, x2, y2 = map(int, input().split())
    if (x1, y1) not in tables:
        depth = tables[x1, y1] = {(x1, y1): 0}
        queue = deque(depth)
        while queue:
            x, y = queue.popleft()
            for dx, dy in STEPS:
                a, b = x + dx, y + dy
                if 0 <= a < 10 and 0 <= b < 9 and (a, b) not in depth:
                    depth[a, b] = depth[x, y] + 1
                    queue.append((a, b))
    print(tables[x1, y1].get((x2, y2), 0))
"""
"""It is right too, and searches only once from each start, which saves seconds in a browser."""
STALE_C = RIGHT_C.replace("memset(step, -1, sizeof step);", "if (!qx[89]++) memset(step, -1, 360);")
STALE_PYTHON = RIGHT_PYTHON.replace("depth.clear()", "pass")
SWAPPED_PYTHON = RIGHT_PYTHON.replace("ROWS, COLS = 10, 9", "ROWS, COLS = 9, 10")
WRONG_TABLE_C = RIGHT_C.replace("{1, 2, 2, 1, -1,", "{1, 2, 2, 2, -1,")
CRASH_PYTHON = "print(1 // 0)\n"
ENDLESS_C = "int main() { for (volatile int i = 0;;) i = 0; }\n"
FLOOD_C = '#include <stdio.h>\nint main() { for (;;) printf("%999d", 0); }\n'
_FUNCTIONS, _MAIN = WRONG_TABLE_C.split("int main")
PROJECT_C = {
    "bfs.h": "#include <stdio.h>\nint bfs(int sx, int sy, int tx, int ty);\n",
    "bfs.c": _FUNCTIONS,
    "main.c": '#include "bfs.h"\nint main' + _MAIN.replace("scanf(", "scanf_s(", 1),
}
"""Its table of moves is wrong at bfs.c:3, and it has `scanf_s` at main.c:4."""


class _InCodePage(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):  # noqa: N802
        return self.filename.encode("gbk"), self.flag_bits


def zipped(files, on_windows=False, method=zipfile.ZIP_DEFLATED):
    """On Windows both the names and the text are in GBK, and lines end in CRLF."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            member = (_InCodePage if on_windows else zipfile.ZipInfo)(name)
            member.create_system = 0 if on_windows else 3
            is_recoded = on_windows and isinstance(content, str)
            saved = content.replace("\n", "\r\n").encode("gbk") if is_recoded else content
            archive.writestr(member, saved, method)
    return data.getvalue()


WORD = zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": "<w:document/>"})
