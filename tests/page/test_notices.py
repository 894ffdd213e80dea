"""NOTICES.txt, against what the site really carries."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PYODIDE = ROOT / "node_modules/pyodide"
# Each work, a sign of it in Pyodide's WebAssembly or script, and words of its own notice.
WORKS = {
    "bzip2": (b"BZ2_bzCompress", "Julian R Seward"),
    "cfuhash": (b"_Py_hashtable_new", "Don Owens"),
    "dtoa": (b"float_repr_style", "Lucent Technologies"),
    "Emscripten": (b"emscripten_stack_get_current", "Emscripten authors"),
    "Expat": (b"expat_2.", "Thai Open Source Software Center"),
    "HACL*": (b"Hacl_Hash_SHA3", "HACL* Contributors"),
    "hiwire": (b"hiwire_incref", "github.com/pyodide/hiwire"),
    "libc++": (b"_ZNSt3__2", "LLVM Exceptions to the Apache 2.0 License"),
    "libffi": (b"ffi_prep_cif", "Anthony Green"),
    "liblzma": (b"lzma_version_string", "XZ Utils"),
    "libmpdec": (b"__libmpdec_version__", "Stefan Krah"),
    "Mersenne Twister": (b"_random.Random", "Makoto Matsumoto"),
    "mimalloc": (b"mimalloc: error", "Daan Leijen"),
    "MiniLZ4": (b"MiniLZ4", "Pierre Curto"),
    "musl": (b"__fseterr", "Rich Felker"),
    "pyzstd": (b"ZstdCompressor", "Ma Lin"),
    "SipHash": (b"source_hash", "Marek Majkowski"),  # which hashes the source of a .pyc
    "SQLite": (b"sqlite3_open", "public domain"),
    "stackframe": (b"ErrorStackParser", "Eric Wendelin"),
    "Unicode": (b"unidata_version", "Unicode, Inc."),
    "zlib": (b"deflate_copyright", "Jean-loup Gailly"),
    "Zstandard": (b"ZSTD_compress", "Meta Platforms"),
}


@pytest.fixture(scope="module")
def notices(dist):
    return (dist / "NOTICES.txt").read_text("utf-8")


def test_each_work_inside_pyodide_is_named_and_has_its_notice(notices):
    code = b"".join(path.read_bytes() for path in PYODIDE.glob("pyodide.asm.*"))
    for work, (sign, words) in WORKS.items():
        assert sign in code, f"Pyodide no longer contains {work}"
        assert work in notices and words in notices, work


def test_the_list_is_that_of_the_pinned_pyodide(notices):
    """A new release may link other libraries: its Makefile.envs and cpython/Setup.local say which."""
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    assert f"Pyodide {version} " in notices


def test_every_npm_dependency_is_named(notices):
    """The build passes over a package with no licence file, which then needs a line in the list."""
    for package in json.loads((ROOT / "package.json").read_bytes())["dependencies"]:
        assert package.removeprefix("@") in notices.lower()
