import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import build

ROOT = Path(__file__).parents[2]


def test_a_wheel_made_from_the_sdist_gives_a_command_and_a_typed_library(tmp_path):
    def run(*command, cwd=tmp_path, **options):
        return subprocess.run(
            command, cwd=cwd, check=True, capture_output=True, text=True, **options
        ).stdout

    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=ROOT)
    shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path / "source")
    run(
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "-t",
        "wheel",
        "-d",
        tmp_path,
        cwd=next((tmp_path / "source").iterdir()),
    )
    wheel = next(tmp_path.glob("*.whl"))
    assert "horsepath/py.typed" in zipfile.ZipFile(wheel).namelist()

    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    bare = {"PATH": str(scripts), "SYSTEMROOT": "C:\\Windows"}
    build.fetch_wheels()
    # The parser is left out: only the pure-Python wheels are at hand without a network.
    wheels = wheel, *build.WHEELS.glob("*.whl")
    pip = sys.executable, "-m", "pip", "--python", tmp_path / "env"
    run(*pip, "install", "--no-index", "--no-deps", "--ignore-requires-python", *wheels, env=bare)
    (tmp_path / "gbk.txt").write_text("输入样例：\n1\n2 2 5 2", "gbk")
    command = shutil.which("horsepath", path=scripts), "solve", "pta"
    assert run(*command, input="1 2 2 5 2", env=bare) == "3\n"
    assert run(*command, "gbk.txt", env=bare) == "3\n"


def test_plain_ascii_is_answered_by_the_standard_library_alone():
    command = [sys.executable, "-S", "-m", "horsepath", "solve", "pta"]
    result = subprocess.run(command, cwd=ROOT / "py", input=b"1 2 2 5 2", capture_output=True)
    assert result.stdout.split() == [b"3"]
