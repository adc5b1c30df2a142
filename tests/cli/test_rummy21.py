import json

import pytest

from cli.main import main

MATCH = ["match", "--game", "rummy21"]


def test_a_match_with_a_bot_from_a_file_is_logged_and_checked(tmp_path, capfd):
    bot, log = tmp_path / "mine.py", tmp_path / "log.jsonl"
    bot.write_text(
        "class Mine:\n def __init__(self, rng): pass\n def draw(self, view): return view.total < 19"
    )
    match = [*MATCH, f"{bot}:Mine", "paper", "expert", "--games", "40", "--json"]
    assert main([*match, "--log", str(log)]) == 0
    result = json.loads(capfd.readouterr().out)
    fates = zip(result["wins"], result["losses"], result["busts"], strict=True)
    assert list(map(sum, fates)) == [result["contested"]] * 3
    assert [json.loads(line)["first"] for line in log.read_text().splitlines()[:4]] == [0, 1, 2, 0]
    assert main([*match, "--jobs", "2"]) == 0
    assert json.loads(capfd.readouterr().out) == result
    assert main(["replay", str(log), "--check"]) == 0
    assert "All 40 games follow" in capfd.readouterr().out

    bot.write_text(bot.read_text().replace("view.total < 19", "None"))
    assert main(match) == 2
    assert "neither True nor False" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("plain plain", "3 to 8"), ("plain plain level1", "level1"),
     ("plain plain plain --preset tens", "--preset")],
)  # fmt: skip
def test_a_mistake_names_its_cause(arguments, cause, capfd):
    assert main([*MATCH, *arguments.split()]) == 2
    assert cause in capfd.readouterr().err


@pytest.mark.parametrize(("bots", "rows"), [([], 6), (["plain", "expert"], 4)])
def test_the_tournament_writes_its_report(bots, rows, tmp_path):
    options = ["--game", "rummy21", "--games", "60", "--jobs", "1", "--out", str(tmp_path)]
    assert main(["tournament", *bots, *options]) == 0
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "<img" in page and ("do not reproduce" in page) == (not bots)
    assert len((tmp_path / "rummy21.csv").read_text().splitlines()) == 1 + rows
