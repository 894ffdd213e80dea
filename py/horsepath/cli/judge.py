"""`solve` and `problems`."""

from argparse import Namespace
from collections.abc import Sequence
from time import monotonic

from horsepath.cli.console import Console, read_text, shortened
from horsepath.errors import InputError, Note, Undecided
from horsepath.judges.catalogue import find_problem, search_problems
from horsepath.judges.problem import Problem
from horsepath.judges.solving import hardest_count, solve_work
from horsepath.work import attempt

_PREVIEW = 50
_SECONDS_TO_OFFER = 0.5


def _named(key: str) -> Problem:
    if not key.lower().endswith(".json"):
        return find_problem(key)
    from horsepath.judges.custom import custom_problem, read_format

    return custom_problem(read_format(read_text(key)))


def problem_of(arguments: Namespace, problem: Problem | None = None) -> Problem:
    """Returns the problem that KEY, --base and --swap-axes describe."""
    problem = problem or _named(arguments.key)
    if arguments.base is None and not arguments.swap_axes:
        return problem
    from horsepath.judges.variants import switched

    return switched(problem, arguments.base and int(arguments.base), arguments.swap_axes)


def solve(arguments: Namespace, console: Console) -> int:
    """Prints the judge's output."""
    if arguments.key == "auto":
        return _solve_detected(read_text(arguments.file), arguments, console)
    problem = problem_of(arguments)
    text = read_text(arguments.file) if problem.layout or arguments.file else ""
    return _solve(problem, text, arguments.seconds, console)


def _solve(problem: Problem, text: str, seconds: float, console: Console) -> int:
    try:
        solution = console.run(solve_work(problem, text), seconds)
    except Undecided as error:
        console.complain(error)
        if case := console.run(attempt(hardest_count(problem, text), _SECONDS_TO_OFFER)):
            square, board = "{},{}".format(*case.start), case.board
            console.remark(Note("offer_estimate", square=square, rows=board.rows, cols=board.cols))
        return 3
    console.remark(*(Note("warning", note=warning) for warning in solution.warnings))
    console.write(solution.output)
    return 0


def _solve_detected(text: str, arguments: Namespace, console: Console) -> int:
    from horsepath.judges.detection import NothingFits, candidates_work
    from horsepath.judges.statement import board_note

    if arguments.base is not None or arguments.swap_axes:
        raise InputError("usage_conflict", what="auto", other="--base, --swap-axes")
    deadline = monotonic() + arguments.seconds
    try:
        heading, candidates, is_settled = console.run(candidates_work(text), arguments.seconds)
    except NothingFits as error:
        console.complain(error)
        _list_problems(Note("nearest_problems"), [(each, "") for each in error.near], console)
        console.remark(Note("offer_like"))
        return 2
    if not is_settled:
        rows = [(each, fault or _preview(output)) for each, fault, output in candidates]
        _list_problems(heading, rows, console)
        return 2
    problem, *others = (each for each, fault, _ in candidates if not fault)
    board = board_note(problem)
    console.remark(Note("detected", title=problem.title, key=problem.key, board=board))
    if others:
        console.remark(Note("also_fits", keys=[other.key for other in others]))
    _list_problems(heading, [(each, fault) for each, fault, _ in candidates if fault], console)
    return _solve(problem, text, round(max(deadline - monotonic(), 0), 1), console)


def _preview(output: str | None) -> str | Note:
    """Returns the beginning of an output, on one line."""
    if output is None:
        return Note("undecided_yet")
    lines = (" ".join(line.split()) for line in output[:400].splitlines())
    return shortened(" / ".join(lines), _PREVIEW)


def _list_problems(
    head: Note, rows: Sequence[tuple[Problem, str | Note]], console: Console
) -> None:
    """Prints each problem with its detail, under `head`."""
    if rows:
        console.remark(head)
    for problem, detail in rows:
        name = f"  {problem.key:<16}{problem.title.text(console.lang)}"
        console.remark(console.words(f"{name}:", detail) if detail else name)


def problems(arguments: Namespace, console: Console) -> int:
    """Lists the problems that match; describes it in full if there is just one."""
    query, lang = " ".join(arguments.word), console.lang
    if arguments.like:
        return _propose(arguments, console)
    if arguments.pick is not None:
        raise InputError("usage_missing", what="--like")
    if arguments.as_format:
        from horsepath.judges.custom import format_of, format_text

        console.write(format_text(format_of(_named(query))))
        return 0
    found = [_named(query)] if query.lower().endswith(".json") else search_problems(query)
    for problem in found:
        titles = [*problem.title][:: -1 if lang == "zh" else 1]
        console.answer(f"{problem.key:<17}{' · '.join(titles)}  ({', '.join(problem.sources)})")
    if len(found) == 1:
        _describe(found[0], console)
    if not found:
        console.remark(Note("no_match", key=query))
    return 0 if found else 1


def _propose(arguments: Namespace, console: Console) -> int:
    """Lists the formats that reproduce a sample, or prints the one that was picked."""
    from horsepath.judges.custom import format_of, format_text
    from horsepath.judges.proposals import propose_formats_work

    if arguments.as_format and arguments.pick is None:
        raise InputError("usage_missing", what="--pick N")
    work = propose_formats_work(*map(read_text, arguments.like))
    proposals = console.run(work, arguments.seconds)
    if not proposals:
        console.remark(Note("like_none"))
        return 1
    if arguments.pick is not None:
        if not 1 <= arguments.pick <= len(proposals):
            raise InputError("like_pick", count=len(proposals))
        console.write(format_text(format_of(proposals[arguments.pick - 1].problem)))
        return 0
    for number, (problem, differences, caveats) in enumerate(proposals, 1):
        name = problem.title.text(console.lang) + f" ({problem.key})" * bool(problem.sources)
        lines = [f"{number}. {name}", *[console.words(Note("like_but"))] * (number > 1)]
        lines += [f"- {words.text(console.lang)}" for words in differences]
        lines += map(console.words, caveats if number == 1 else ())
        console.answer("\n   ".join(lines))
    console.remark(Note("like_choose"))
    return 0


def _describe(problem: Problem, console: Console) -> None:
    from horsepath.judges.statement import statement_of

    console.answer("")
    statement = statement_of(problem)
    for name in "task", "input", "output", "board", "limits", "notes":
        if text := getattr(statement, name).text(console.lang):
            console.answer(console.words(Note(f"label_{name}"), text))
    if problem.sample:
        console.answer(Note("label_sample"), problem.sample.rstrip("\n"))
