import tempfile

import pytest

from horsepath import InputError
from horsepath.cli.compilers import NativeMachine
from horsepath.programs.source.languages import language_of
from horsepath.work import finish
from machines import AnyMachine
from students import built, compiled


class TestThisMachine(AnyMachine):
    pass


def test_recursion_may_go_as_deep_as_on_a_judge(machine):
    text = "int f(int n) { volatile int a[20] = {0}; return n ? f(n - 1) + a[0] : 0; }\nint main() { return f(400000); }"
    assert finish(built(machine, "c", text).run("", 20)).status == "ok"


def test_java_runs_under_any_name_and_package(machine):
    text = """package homework.one;
    class Point { public class Inner {} }
    public class Horse {
        static class Step {}
        static int down(int n) { return down(n + 1) + 1; }
        public static void main(String[] args) { System.out.println("马"); if (new java.util.Scanner(System.in).hasNext()) down(0); }
    }"""
    assert language_of(text) == "java"
    program = built(machine, "java", text)
    assert finish(program.run("", 30))[:2] == ("ok", "马\n")


def test_a_public_class_may_follow_a_semicolon_without_a_space(machine):
    text = "import java.util.*;public class A { public static void main(String[] a) {} }"
    assert not compiled(machine, "java", text).faults


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("class A {\n int main() {\n  return n;\n }\n}", "fault_undeclared", 3),
        ("class Solution {}", "fault_no_main", None),
    ],
)
def test_javac_is_understood(machine, text, code, line):
    fault = compiled(machine, "java", text).faults[0]
    assert (fault.code, fault.line) == (code, line)


def test_a_missing_compiler_is_named(machine, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=r"No compiler for C\+\+ was found. Install g\+\+"):
        compiled(machine, "cpp", "int main() {}")


def test_nothing_is_left_behind(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    with NativeMachine(uses_sandbox=False) as native:
        program = built(native, "python", "open('note.txt', 'w').write('a')")
        assert finish(program.run("", 20)).status == "ok"
        assert list(tmp_path.rglob("note.txt"))
    assert list(tmp_path.iterdir()) == []
