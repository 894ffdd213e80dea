import socket
import subprocess
import sys
from pathlib import Path

BUILD = Path(__file__).parents[2] / "build.py"


def failure(*words, env=None):
    result = subprocess.run(
        [sys.executable, BUILD, *words], capture_output=True, text=True, env=env
    )
    assert result.returncode == 1 and "Traceback" not in result.stderr
    return result.stderr


def test_a_busy_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert failure("--serve", "--port", str(port)).startswith(f"Port {port} is busy")


def test_a_missing_npm_gets_a_clear_message(tmp_path):
    assert "Install Node.js" in failure(
        "--out", tmp_path, env={"PATH": str(tmp_path), "SYSTEMROOT": "C:\\Windows"}
    )
