"""Star Hunt's commands."""

import csv
import json
import re

import pytest

from cli.main import main
from game.maths.topics import TOPICS

MATCH = ["match", "--game", "starhunt"]
BOTS = """
class First:
    def __init__(self, rng): self.games = 0
    def throw(self, view): return view.hand[0]
    def choose(self, view): return view.moves[0]

class Learner(First):
    def game_over(self, record, seat):
        self.games += 1
        print("learnt", self.games, record["topic"], seat, len(record["rounds"][0]["hands"][1]))

class Raises(First):
    def throw(self, view): return view.scores

class Lazy(First):
    def choose(self, view): return view.moves[0].card

class Cheat(First):
    def choose(self, view): return view.moves[0]._replace(result=max(view.marks) + 1)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path


def test_the_topics_are_listed_for_people_and_for_programs(capfd):
    assert main(["topics", "--json"]) == 0
    listed = {each["id"]: each for each in json.loads(capfd.readouterr().out)}
    assert list(listed) == list(TOPICS)
    assert listed["mixed-10"]["sets"][0]["numbers"] == ["4", "5", "6"]
    assert ["apart" in listed[name]["twists"] for name in ("add-10", "add-20")] == [False, True]
    assert main(["topics"]) == 0
    lines = capfd.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines[1:-3]] == list(TOPICS)


def test_a_match_is_logged_and_checked_and_the_same_for_any_number_of_jobs(folder, capfd):
    rules = "--topic negatives --twist head-start --twist apart --goal 7"
    match = [*MATCH, "planner", "bots.py:First", *rules.split(), "--games", "30", "--json"]
    assert main([*match, "--log", "log.jsonl"]) == 0
    result = json.loads(capfd.readouterr().out)
    records = list(map(json.loads, (folder / "log.jsonl").read_text().splitlines()))
    wins = [sum(record["winner"] == seat for record in records) for seat in (0, 1)]
    tricks = sum(len(each["tricks"]) for record in records for each in record["rounds"])
    assert result == {"games": 30, "wins": wins, "mean_tricks": tricks / 30}
    assert (records[0]["twists"], records[0]["goal"]) == (["apart", "head-start"], 7)
    assert main([*match, "--jobs", "2"]) == 0
    assert json.loads(capfd.readouterr().out) == result

    assert main(["replay", "log.jsonl", "--check"]) == 0
    assert "All 30 games follow" in capfd.readouterr().out
    records[1]["rounds"][0]["tricks"][1]["result"] = "99"
    (folder / "log.jsonl").write_text(json.dumps(records))
    assert main(["replay", "log.jsonl", "--check"]) == 2
    assert "game 2: round 1, trick 2: the move's result is" in capfd.readouterr().err


def test_a_learner_is_kept_and_meets_its_games_in_order(capfd):
    assert main([*MATCH, "guesser", "bots.py:Learner", "--games", "3", "--jobs", "2"]) == 0
    out, errors = capfd.readouterr()
    assert errors.splitlines() == [f"learnt {number} times-all 1 4" for number in (1, 2, 3)]
    assert "3 games of Star Hunt (times-all, first to 6)" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("planner planner planner", "for two sides, not 3"),
        ("planner level2", "choose from guesser, calculator, planner"),
        ("planner planner --topic times-13", "tables are 2 to 12, not 13"),
        ("planner planner --topic add-10 --twist apart", "which add-10 lacks"),
        ("planner planner --twist sideways", "low-wins"),
        ("planner planner --goal 11", "not between 3 and 10"),
        ("planner planner --preset tens", "--preset belongs to .*, and not to Star Hunt"),
        ("planner level2 --game pushpop", "or use --game starhunt"),
        ("level1 level2 --game pushpop --twist apart", "--twist belongs to Star Hunt"),
        ("planner bots.py:Raises", r"game 1 of seed 0: bots.py:Raises in seat 1: throw.*line 13"),
        ("bots.py:Lazy bots.py:Lazy", "return a whole move, not its card"),
        ("bots.py:Cheat bots.py:Cheat", "not one of view.moves"),
    ],
)
def test_a_mistake_gets_one_line_that_names_its_cause(arguments, cause, capfd):
    assert main([*MATCH, *arguments.split()]) == 2
    out, errors = capfd.readouterr()
    assert out == "" and re.search(cause, errors) and len(errors.splitlines()) == 1


def test_with_no_bots_named_the_built_in_ones_meet_in_a_tournament(folder):
    flags = "--game starhunt --topic percent --twist low-wins --games 40 --jobs 1 --out out"
    assert main(["tournament", *flags.split()]) == 0
    with (folder / "out/ratings.csv").open() as file:
        ranking = [row["bot"] for row in csv.DictReader(file)]
    assert sorted(ranking[:2]) == ["calculator", "planner"] and ranking[2:] == ["guesser"]
    assert "percent, low-wins, first to 6" in (folder / "out/report.html").read_text("utf-8")
