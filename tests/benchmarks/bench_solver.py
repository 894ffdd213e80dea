"""Maps, tours and counts beside their peers."""

import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import boards
import numpy
import peers
from bench_judges import peak_megabytes
from timing import amount, best, heading, line, versus

from horsepath import Board, count_tours, count_walks, distance_map, tour
from horsepath.work import finish

N = boards.N


def mapped(rows, cols, start=(0, 0), **terrain):
    return lambda: distance_map(Board(rows, cols, **terrain), start)


def time_in_c(command, holes, total):
    taken, checksum = subprocess.check_output(command, input=holes, text=True).split()
    assert int(checksum) == total
    return float(taken)


def against_c():
    if not shutil.which("gcc"):
        line("Map of an empty board", "", "gcc was not found", "", "")
        return
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "search")
        subprocess.run(
            ["gcc", "-O2", "-o", program, Path(__file__).with_name("search.c")], check=True
        )
        maps = [(f"Empty board, from {at}", at, [], 0.5) for at in ((0, 0), (500, 500), (123, 877))]
        for name, start, holes, most in *maps, ("20% holes", (0, 0), boards.scattered(0.2), 5):
            ours = mapped(N, N, start, holes=holes)
            command = [program, str(start[0] * N + start[1])]
            listed = "\n".join(f"{row} {col}" for row, col in holes)
            in_c = partial(time_in_c, command, listed, sum(ours().cells))
            versus(name, ours, "C at -O2", in_c, most, 15)


def maps():
    heading("Maps of 1000×1000")
    against_c()
    holes, pieces = boards.scattered(0.2), boards.scattered(0.05)
    for name, terrain, most in (
        ("20% holes", {"holes": holes}, 0.5),
        ("5% pieces", {"pieces": pieces}, 1),
    ):
        ours, theirs = mapped(N, N, **terrain), partial(peers.scipy_map, N, N, (0, 0), **terrain)
        assert numpy.array_equal(numpy.nan_to_num(theirs(), posinf=-1), ours().cells)
        versus(name, ours, "scipy", theirs, most)
    versus(
        "20% holes",
        mapped(N, N, holes=holes),
        "networkx",
        partial(peers.networkx_map, N, N, (0, 0), holes),
        1 / 30,
        2,
    )
    shapes = {
        "A winding corridor": (N, N, boards.winding()),
        "Shut into 60×60": (N, N, boards.room(60)),
        "Shut into 250×250": (N, N, boards.room(250)),
        "65% holes": (N, N, boards.scattered(0.65)),
        "3×333,333": (3, 333_333, []),
        "3×333,333 with a hole": (3, 333_333, [(1, 9)]),
        "333,333×3 with a hole": (333_333, 3, [(9, 1)]),
    }
    for name, (rows, cols, gaps) in shapes.items():
        versus(
            name,
            mapped(rows, cols, holes=gaps),
            "plain queue",
            partial(peers.queue_map, rows, cols, (0, 0), gaps),
            1.5,
        )
    versus("Ten times the squares", mapped(3163, 3163), "1000×1000", mapped(N, N), 15)
    amount("Bytes a square", mapped(N, N, holes=holes)().cells.itemsize, 4, "B")
    peak = peak_megabytes(
        "-c",
        "import boards, horsepath as h; h.distance_map(h.Board(1000, 1000, holes=boards.scattered(.2)), (0, 0))",
    )
    amount("Peak of a process, 20% holes", peak, 100, "MB")


def tours():
    heading("Tours and counts")
    seeds = iter(range(10**6))  # a new seed each time, so that no block is remembered

    def toured(side, end=None):
        return lambda: tour(Board(side, side), (500, 500), end=end, seed=next(seeds))

    for side in N, 999:
        versus(
            f"Tour of {side}×{side}",
            toured(side),
            "plain queue's map",
            partial(peers.queue_map, side, side, (0, 0)),
            0.1,
        )
    versus(
        "The same, every square numbered",
        lambda: finish(toured(N)().numbering()),
        "plain queue's map",
        partial(peers.queue_map, N, N, (0, 0)),
        0.5,
    )
    versus("1000×1000 with a given end", toured(N, (1, 998)), "a free end", toured(N), 5)
    versus("Ten times the squares", toured(3162), "1000×1000", toured(N), 15)
    amount(
        "Peak of a process, 1000×1000 numbered",
        peak_megabytes(
            "-c", "import horsepath as h; list(h.tour(h.Board(1000, 1000), (0, 0)).numbering())"
        ),
        100,
        "MB",
    )
    versus(
        "Count 5×5 from a corner",
        partial(count_tours, Board(5, 5), (0, 0)),
        "backtracking",
        partial(peers.backtracking_count, 5),
        0.01,
    )


def walks():
    heading("Exactly k moves")
    for modulus in 10**9 + 7, 10**9:
        walk = partial(count_walks, Board.xiangqi(), (0, 0), (3, 3), 100_000, modulus=modulus)
        amount(f"100,000 moves on the xiangqi board, modulo {modulus:,}", best(walk)[0], 2, "s")


def main():
    maps()
    tours()
    walks()
