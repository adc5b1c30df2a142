"""`pushpop tournament`, and the report that it writes."""

import csv
import re
from base64 import b64decode
from html import escape
from xml.etree import ElementTree

import pytest

from ai.wilson import wilson_interval
from cli.lab.html_page import span
from cli.main import main

BOT = """
class Bot:
    def __init__(self, rng): self.seen = []
    def throw(self, view):
        print("chatter")
        return view.hand[-1]
    def choose(self, view): return view.moves[0]

class Learner(Bot):
    def game_over(self, record, seat):
        assert record["rounds"][0]["hands"] not in self.seen
        self.seen.append(record["rounds"][0]["hands"])

class Broken(Bot):
    def choose(self, view): return 1 / 0
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(BOT)
    return tmp_path


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def tournament(*arguments):
    return main(["tournament", "--out", "out", "--jobs", "1", *arguments])


def test_the_report_is_the_same_for_any_number_of_jobs(folder, capfd):
    arguments = ["level2", "level4", "bot.py:Learner", "--games", "103", "--preset", "within20"]
    assert tournament(*arguments, "--jobs", "2", "--out", "two/deep") == 0
    printed = capfd.readouterr()
    assert "chatter" in printed.err and "chatter" not in printed.out
    assert tournament(*arguments) == 0
    files = sorted(path.name for path in (folder / "out").iterdir())
    assert len(files) == 6
    for name in files:
        assert (folder / "out" / name).read_bytes() == (folder / "two/deep" / name).read_bytes()
    wins = {
        (row["bot"], row["opponent"]): int(row["wins"]) for row in rows(folder / "out/pairs.csv")
    }
    assert len(wins) == 6 and all(won + wins[b, a] == 103 for (a, b), won in wins.items())
    assert rows(folder / "out/ratings.csv")[-1]["bot"] == "bot.py:Learner"


def test_with_no_bots_the_thesis_is_rerun(folder, capfd):
    assert tournament("--games", "30", "--scores", "120,47") == 0
    thesis = rows(folder / "out/thesis.csv")
    assert [row["published_wins_of_30"] for row in thesis] == ["", "", "", "21", "24", "20"]
    assert all(row["rerun_wins_of_30"] == row["wins"] for row in thesis)
    assert float(thesis[3]["chance_if_equal"]) == pytest.approx(0.02139, abs=1e-5)
    rerun = f"{float(thesis[3]['rate']):.1%}"
    assert re.search(rf"Level 3 v Level 2 +70% +{rerun}\n", capfd.readouterr().out)
    payoffs = {tuple(row.values()) for row in rows(folder / "out/payoffs.csv")}
    assert ("120", "47", "add 2", "divide 3", "-80", "0") in payoffs
    page = (folder / "out/report.html").read_text(encoding="utf-8")
    for words in ("21–9", "Win matrix", "Mean rounds", "R has 120 and C has 47", "Symmetric"):
        assert words in page
    assert set(re.findall('(?:src|href)="(#|[^:"]*)', page)) == {"#", "data"}


def test_a_bots_name_stays_text(folder):
    name = "=$x^$&'明.py"
    (folder / name).write_text(BOT)
    assert tournament(f"{name}:Bot", "level1", "--games", "1", "--preset", "within20") == 0
    page = (folder / "out/report.html").read_text(encoding="utf-8")
    assert escape(name) in page and name not in page
    assert f"'{name}:Bot" in [row["bot"] for row in rows(folder / "out/ratings.csv")]
    pictures = re.findall('base64,(.*?)"', page)
    assert len(pictures) == 2
    for picture in pictures:
        assert name in "".join(ElementTree.fromstring(b64decode(picture)).itertext())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("level2", "2 to 16 bots"),
        ("level2 level2", "named twice"),
        ("level2 nobody", "no bot is called"),
        ("--preset huge", "no preset"),
        ("--scores 5", "not two scores"),
        ("--scores 5,35000", "below the goal"),
        ("--games 0", "not between"),
        ("--out bot.py", "is a file"),
        ("--out bot.py/inside", "cannot write"),
        ("level1 bot.py:Broken --seed 7", "game 1 of seed 7: bot.py:Broken in seat 1"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(arguments, cause, folder, capfd):
    assert tournament(*arguments.split()) == 2
    assert cause in capfd.readouterr().err.splitlines()[-1]
    assert not list(folder.glob("out/*")) and (folder / "bot.py").read_text() == BOT


def test_the_interval_of_a_clean_sweep_ends_at_a_plain_100():
    assert all(span(*wilson_interval(games, games)).endswith("–100.0%") for games in range(1, 200))
