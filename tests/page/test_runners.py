import pytest

import habits
from horsepath.programs.fixing.effort import Effort
from horsepath.programs.fixing.variants import VariantJob, Variants
from horsepath.work import finish
from machines import AnyMachine
from students import built, changed, compiled, report_on


@pytest.fixture
def machine(machines):
    return machines("chromium")


class TestThePage(AnyMachine):
    pass


def outcome(machine, language, text):
    return finish(built(machine, language, text).run("", 5))


def test_a_program_has_no_files(machine):
    text = '#include <stdio.h>\nint main() { printf("%d %d", !fopen("/usr/include/stddef.h", "r"), !fopen("a", "w")); }'
    assert outcome(machine, "c", text).output == "1 1"


def test_python_may_import_again_what_the_last_run_imported(machine):
    text = "import fractions\nprint(fractions.Fraction(2, 4))"
    assert [outcome(machine, "python", text).output for _ in range(2)] == ["1/2\n"] * 2


def test_python_that_ends_at_once_loses_what_it_has_not_flushed(machine):
    text = "import os\nprint(1, flush=True)\nprint(2)\nos._exit(0)"
    assert outcome(machine, "python", text).output == "1\n"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("cpp", "int main() { try { throw 1; } catch (int) {} }"),
        ("cpp", "#include <ext/rope>\n__gnu_cxx::rope<int> r;\nint main() {}"),
        ("c", "int main() { int f() { return 0; } return f(); }"),
        ("c", "int a[130000000];\nint main(int n, char **_) { return a[n]++; }"),
    ],
)
def test_what_the_page_lacks_is_not_blamed_on_the_program(machine, language, text):
    assert compiled(machine, language, text).is_unsupported


def test_a_worker_that_hangs_or_dies_is_replaced(machine):
    program = built(machine, "python", "n = int(input())\nprint(n and sum(range(n)))")
    assert finish(program.run("2000000000", 0.1)).status == "timeout"
    recursing = "import functools, sys\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: f(n + 1))\nf(0)"
    assert outcome(machine, "python", recursing).status == "stack"
    assert finish(program.run("3", 5)).output == "3\n"


def test_firefox_tells_the_endings_apart_too(machines):
    AnyMachine().test_each_ending_is_told_apart_and_keeps_the_output(
        machines("firefox"), "c", habits.ENDINGS_C, habits.ENDINGS_OF_C
    )


def test_a_format_that_the_page_has_cast_for_is_fixed_too(machine):
    report = report_on(machine, "p1002", changed("p1002-table.c", {"%lld": "%d"}))
    assert report.fix.source == changed("p1002-table.c", {})


def test_a_program_whose_loop_has_two_entries_is_fixed_too(machine):
    jump = {
        "    while (head < tail) {\n": "    if (sx) goto take;\n    while (head < tail) {\n    take:;\n"
    }
    report = report_on(machine, "pta", changed("pta-array-queue.c", jump | {"[y] + 1": "[y] + 2"}))
    assert report.fix.source == changed("pta-array-queue.c", jump)


def test_variants_that_recurse_for_ever_through_a_cache_do_not_hide_the_fix(machine):
    right = """import functools, sys
sys.setrecursionlimit(10**6)
n, m, x, y = map(int, input().split())
@functools.cache
def ways(a, b):
    if a < 0 or b < 0 or (a - x) ** 2 + (b - y) ** 2 in (0, 5):
        return 0
    return 1 if a + b == 0 else ways(a - 1, b) + ways(a, b - 1)
print(ways(n, m))
"""
    report = report_on(machine, "p1002", right.replace("ways(n, m)", "ways(n, n)"))
    assert report.fix.source == right


@pytest.mark.parametrize("name", ["total", "cin"])
def test_variants_are_built_even_if_a_borrowed_header_has_one_of_their_names(machine, name):
    text = f"""#include <cstdio>
    #include <queue>
    using namespace std;
    int {name} = 7;
    int main() {{ printf("%d", {name}); }}"""
    variants = Variants(built(machine, "cpp", text), {}, Effort("cpp"))
    assert finish(variants.include(0))
    assert finish(variants.run([VariantJob((), "", 1000)], 100))[0][0].output == "7"


def test_a_precompiled_header_hides_no_missing_include(machine):
    text = "#include <iostream>\n#include <vector>\nstd::queue<int> q;\nint main() {}"
    assert "no template named 'queue'" in compiled(machine, "cpp", text).log


def test_a_variant_that_spoils_its_count_of_steps_does_not_use_up_the_search(machine):
    text = """#include <stdio.h>
    #include <unistd.h>
    int main() { printf("\\x1e" "99999999999999"); fflush(stdout); _exit(0); }"""
    variants = Variants(built(machine, "c", text), {}, effort := Effort("c"))
    assert finish(variants.include(0))
    assert finish(variants.run([VariantJob((), "", 1000)], 100))[0][1] <= 1000 and effort.used < 0.1


def test_a_variant_sees_nothing_that_the_one_before_it_left(machine):
    text = """#include <stdio.h>
    #include <stdlib.h>
    int runs;
    int main() {
        int megabytes;
        scanf("%d", &megabytes);
        char *volatile block = calloc(megabytes << 20, 1);
        printf("%d %d;", ++runs, megabytes && block[0]++);
    }"""
    variants = Variants(built(machine, "c", text), {}, Effort("c"))
    assert finish(variants.include(0))
    jobs = [VariantJob((), f"{megabytes} 7", 1000) for megabytes in (0, 0, 20, 20, 0)]
    assert [run.output for run, _ in finish(variants.run(jobs, 100))] == ["1 0;"] * 5
