"""What every `Machine` must do. A test class inherits these, and provides the fixture `machine`."""

import pytest

import habits
from horsepath import find_problem
from horsepath.programs.source.files import joined, place_of
from horsepath.programs.source.languages import language_of
from horsepath.programs.tracing.faults import ending_of, faults_in
from horsepath.programs.tracing.tracer import Tracer
from horsepath.work import finish
from students import built, compiled

FOR_A_JUDGE = find_problem("pta")


class AnyMachine:
    @pytest.mark.parametrize("name", habits.HABITS)
    def test_a_habit_is_accepted_with_a_warning_on_its_line(self, machine, name):
        language, text, output, warnings = habits.HABITS[name]
        assert language_of(text) == language
        program = built(machine, language, text)
        run = finish(program.run(habits.INPUT, 5))
        assert (run.status, run.output) == ("ok", output), run.errors
        assert [(note.code, note.line) for note in program.warnings] == list(warnings)
        assert all(note.text("zh") != note.text("en") for note in program.warnings)

    @pytest.mark.parametrize(("language", "text", "code", "line"), habits.FAULTS)
    def test_a_common_fault_is_named_on_its_line(self, machine, language, text, code, line):
        program = compiled(machine, language, text)
        assert program.handle is None and not program.is_unsupported
        assert (program.faults[0].code, program.faults[0].line) == (code, line), program.log
        assert program.faults[0].text("zh")

    @pytest.mark.parametrize(
        ("language", "text", "endings"),
        [("c", habits.ENDINGS_C, habits.ENDINGS_OF_C), ("python", habits.ENDINGS_PYTHON, habits.ENDINGS)],
        ids=["c", "python"],
    )  # fmt: skip
    def test_each_ending_is_told_apart_and_keeps_the_output(self, machine, language, text, endings):
        program = built(machine, language, text)
        for how, status in endings.items():
            run = finish(program.run(how + "\n", 0.7 if status == "timeout" else 20))
            assert (run.status, run.output[:5]) == (status, "begun"), (how, run.errors)
            assert len(run.output) < 300_000
            assert run.errors.endswith("[exit status 3]") == (how == "e")

    def test_a_python_program_may_end_at_once_with_any_status(self, machine):
        text = "import os\nn = int(input())\nprint(1, flush=True)\nos._exit(n)"
        runs = [finish(built(machine, "python", text).run(n, 20)) for n in "03"]
        assert [(run.status, run.output) for run in runs] == [("ok", "1\n"), ("crash", "1\n")]

    @pytest.mark.parametrize("name", habits.FAILING_ON_A_JUDGE)
    def test_what_fails_on_a_judge_fails_here_on_its_line(self, machine, name):
        language, text, code, line = habits.FAILING_ON_A_JUDGE[name]
        run = finish(built(machine, language, text, FOR_A_JUDGE).run("", 5))
        note = ending_of(run, None).note
        assert (run.status, run.output, note.code, note.line) == ("crash", "1", code, line)

    @pytest.mark.parametrize("language", ["c", "cpp"])
    def test_freopen_takes_a_judges_input_away_unless_it_is_guarded(self, machine, language):
        guarded = habits.REDIRECTED.replace("//if", "#ifndef ONLINE_JUDGE").replace("//", "#")
        programs = [built(machine, language, t, FOR_A_JUDGE) for t in (habits.REDIRECTED, guarded)]
        assert [finish(each.run("7", 5)).output for each in programs] == ["0", "7"]

    @pytest.mark.parametrize("language", ["c", "cpp"])
    def test_the_checks_report_each_place_once_and_go_on(self, machine, language):
        tracer = finish(Tracer.of(built(machine, language, habits.FLAWED)))
        trace = finish(tracer.record("3"))
        assert trace.run.status == "ok"
        for fault, (line, words) in zip(faults_in(trace), habits.FINDINGS, strict=True):
            assert fault.cause.line == line and words in fault.cause.note.text()

    def test_a_place_that_faults_hundreds_of_times_is_reported_once(self, machine):
        text = (
            "int a[2][2], n;\nint main() { for (int i = 0; i < 600; i++)\nn += a[0][2 + i % 2]; }"
        )
        trace = finish(finish(Tracer.of(built(machine, "c", text))).record(""))
        assert [fault.place for fault in faults_in(trace)] == [("index", 3)]

    def test_an_overflow_is_seen_in_a_program_without_tables_or_loops(self, machine):
        text = '#include <stdio.h>\nint n;\nint main() { scanf("%d", &n);\nprintf("%d", n * n); }'
        trace = finish(finish(Tracer.of(built(machine, "c", text))).record("100000"))
        assert [fault.place for fault in faults_in(trace)] == [("overflow", 4)]

    def test_a_container_and_fresh_memory_are_checked_too(self, machine):
        trace = finish(finish(Tracer.of(built(machine, "cpp", habits.CONTAINERS))).record("3"))
        assert [(fault.cause.line, fault.cause.kind) for fault in faults_in(trace)] == [
            (6, "index")
        ]
        assert trace.run.output != "0"

    @pytest.mark.parametrize("language", habits.ASKING)
    def test_at_a_console_a_program_waits_for_what_it_asks(self, machine, language):
        program = built(machine, language, habits.ASKING[language])
        runs = [finish(program.run(typed, 20, is_console=True)) for typed in ("", "2\n", "2\n5\n")]
        assert [run[:2] for run in runs] == [
            ("waiting", "a?"),
            ("waiting", "a?b?"),
            ("ok", "a?b?7"),
        ]

    def test_several_files_are_one_program_whose_faults_name_their_file(self, machine):
        text = joined(habits.PROJECT)
        assert finish(built(machine, "c", text).run("", 5)).output == "8"
        broken = text.replace("return MOVES", "return moves")
        assert place_of(broken, compiled(machine, "c", broken).faults[0].line) == ("horse.c", 2)

    @pytest.mark.parametrize("language", habits.SOLUTIONS)
    def test_a_leetcode_solution_is_called_with_the_judges_arguments(self, machine, language):
        problem = find_problem("lc688")
        program = built(machine, language, habits.SOLUTIONS[language], problem)
        run = finish(program.run("n = 3, k = 2, row = 0, column = 1", 20))
        assert float(run.output.rpartition("\x1d")[2]) == 320.5
