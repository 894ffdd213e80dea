"""What a submission can and cannot do. Each program is also run bare, to show that it would work."""

import socket
from functools import partial
from pathlib import Path

import pytest

import horsepath
from horsepath.cli.compilers import NativeMachine
from horsepath.work import finish
from students import built, compiled


@pytest.fixture(scope="module")
def bare():
    with NativeMachine(uses_sandbox=False) as native:
        yield native


def status_of(machine, code):
    return finish(built(machine, "python", code).run("", 20)).status


def test_it_reads_none_of_the_users_files(machine, bare, tmp_path):
    (tmp_path / "answers.txt").write_text("42")
    code = f"open({str(tmp_path / 'answers.txt')!r}).read()"
    assert (status_of(machine, code), status_of(bare, code)) == ("crash", "ok")


def test_it_writes_none_of_the_users_files(machine, bare, tmp_path):
    code = f"open({str(tmp_path / 'marks.csv')!r}, 'w').write('100')"
    assert status_of(machine, code) == "crash" and not (tmp_path / "marks.csv").exists()
    assert status_of(bare, code) == "ok" and (tmp_path / "marks.csv").exists()


def test_the_compiler_includes_none_of_the_users_files(machine, bare, tmp_path):
    (tmp_path / "answer.h").write_text("int main() {}")
    compile_it = partial(compiled, language="c", text=f'#include "{tmp_path}/answer.h" // main')
    assert compile_it(machine).handle is None and compile_it(bare).handle is not None


def test_it_has_no_network(machine, bare):
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"import socket\nsocket.create_connection({server.getsockname()!r}, 5)"
        assert (status_of(machine, code), status_of(bare, code)) == ("crash", "ok")


def test_it_sees_neither_the_users_environment_nor_the_solver(machine, bare, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "1")
    monkeypatch.setenv("PYTHONPATH", str(Path(horsepath.__file__).parents[1]))
    for code in "import os\nos.environ['TEACHERS_TOKEN']", "from horsepath import solve":
        assert (status_of(machine, code), status_of(bare, code)) == ("crash", "ok")


def test_its_own_folder_is_small_and_is_new_for_each_run(machine):
    assert [status_of(machine, "open('note.txt', 'x')") for _ in range(2)] == ["ok", "ok"]
    assert status_of(machine, "open('big', 'wb').write(bytes(100 << 20))") == "crash"


def test_it_can_start_only_so_many_processes(machine):
    code = "import subprocess\nkept = [subprocess.Popen(['sleep', '5']) for _ in range({})]"
    assert [status_of(machine, code.format(count)) for count in (5, 100)] == ["ok", "crash"]


def test_time_without_a_core_is_not_counted(machine):
    run = finish(built(machine, "python", "import time\ntime.sleep(1.2)\nprint(1)").run("", 1))
    assert (run.status, run.output) == ("ok", "1\n")


def runs_of(machine, body, inputs=("", ""), seconds=20):
    headers = "".join(f"#include <{name}.h>\n" for name in ("signal", "stdio", "unistd"))
    program = built(machine, "c", f"{headers}int main() {{ {body} }}")
    return [finish(program.run(text, seconds))[:2] for text in inputs]


def test_runs_that_share_a_sandbox_see_no_file_or_process_of_each_other(machine):
    assert runs_of(machine, 'return !fopen("note.txt", "wx");') == [("ok", "")] * 2
    late = 'if (getchar() < 0) sleep(1); else if (!fork()) usleep(500000), puts("late");'
    assert runs_of(machine, late, ["fork", ""])[1] == ("ok", "")


def test_a_compiled_program_reads_none_of_the_users_files(machine, bare, tmp_path):
    (tmp_path / "answers.txt").write_text("42")
    body = f'return !fopen("{tmp_path}/answers.txt", "r");'
    assert [runs_of(each, body)[1][0] for each in (machine, bare)] == ["crash", "ok"]


def test_a_program_that_ends_its_sandbox_or_ignores_its_limit_is_still_judged(machine, monkeypatch):
    assert runs_of(machine, "kill(getppid(), SIGKILL); pause();") == [("crash", "")] * 2
    monkeypatch.setattr("horsepath.cli.processes._SECONDS_TO_START", 0.5)
    assert runs_of(machine, "signal(SIGPROF, SIG_IGN); for (;;);", [""], 0.01) == [("timeout", "")]


def test_stress_says_so_only_if_it_has_no_sandbox(horsepath, tmp_path):
    (tmp_path / "a.py").write_text("print(")
    words = "stress", "pta", "--source", "a.py"
    assert "runs with your rights" in horsepath(*words, env={"PATH": str(tmp_path)})[2]
    assert horsepath(*words)[2] == ""
