"""Formats, and the questions that came with them, on the command line."""


def test_a_printed_format_serves_as_the_problem(horsepath, tmp_path):
    (tmp_path / "mine.json").write_text(horsepath("problems", "niuniu", "--as-format")[1], "utf-8")
    assert horsepath("solve", "mine.json", text="2\n3 3")[:2] == (0, "2\n")
    assert "1 ≤ K ≤ 100000" in horsepath("problems", "mine.json")[1]


def test_like_proposes_and_only_pick_chooses(horsepath, tmp_path):
    (tmp_path / "in").write_text("2\nB1 C3\nA1 B2\n")
    (tmp_path / "out").write_text("#1 1\n#2 4\n")
    like = "problems", "--like", "in", "out"
    status, listed, remark = horsepath(*like)
    assert status == 0 and "Like the first, but:" in listed and "--pick N" in remark
    assert horsepath(*like, "--seconds", 0)[:2] == (3, "")
    assert horsepath(*like, "--as-format")[:2] == (2, "")
    (tmp_path / "mine.json").write_text(horsepath(*like, "--pick", 1)[1], "utf-8")
    assert horsepath("solve", "mine.json", text="1\nA1 H8")[1] == "#1 6\n"
    assert "--like" in horsepath("solve", "auto", text="hello")[2]


def test_routes_are_listed_and_a_modulus_needs_a_count(horsepath):
    assert horsepath("routes", "0,0", "--board", "2x3") == (0, "(0,0) → (1,2) → (0,0)\n", "")
    assert horsepath("routes", "0,0", "1,1", "--board", "3x3")[:2] == (1, "")
    assert horsepath("distance", "0,0", "7,7", "--exactly", 10, "--modulus", 1000)[1] == "813\n"
    assert horsepath("distance", "0,0", "7,7", "--modulus", 1000)[:2] == (2, "")
