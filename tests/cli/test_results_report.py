import csv
from pathlib import Path

import pytest

from cli.main import main
from game.classroom.details import SetWork
from game.maths.skills import SKILLS
from host.file_storage import FileStorage
from host.saves.classbook import ClassBook, add_class
from scenes.adults.teacher.report_words import progress_line
from scenes.adults.teacher.results_page import report_page
from tests.cli.paper.reading import pages
from tests.game.classroom.made_up_results import MONDAY, TIMES, fill_results, results
from tests.game.classroom.roster.classes import NAMES, player_with


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def report(*flags):
    assert main(["report", "--out", "r.csv", *flags]) == 0
    with Path("r.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_results_follow_the_old_columns():
    ClassBook(FileStorage()).add("Cy")
    book = add_class(FileStorage(), "4B")
    ana, bo = book.import_names(["Ana", "Bo"])
    book.take_in(player_with({SKILLS[0]: "101"}), bo.id)
    before = report("--class", "4B")
    book.change_details(homeworks=(SetWork("AB", TIMES, 10, MONDAY),))
    book.take_results(results(TIMES, ["7 x8:QUICK"] * 10, 0, "AB"), ana.id)
    book.take_results(results(TIMES, ["6 x6:RIGHT"] * 7 + ["8 x7:MISSED"] * 3, 1), ana.id)
    after = report("--class", "4B")
    before[0] |= {"Answers given": "20", "Right first time": "17"}
    before[0] |= {"Multiplication to 100": "Practising"}
    for old, new in zip(before, after, strict=True):
        assert list(new.items())[: len(old)] == list(old.items())
    homework = "Homework 2027-01-25 AB (3–12 times tables)"
    assert [row[homework] for row in after] == ["Done", "Not yet"]
    wanted = {
        "6 × 6": "Known",
        "7 × 8": "Missed",
        "9 × 9": "",
        "Class’s hardest 1 (7 × 8)": "Missed",
        "Week of 2027-02-01: Right first time": "7",
        "Change": "-30",
        "Hardest": "8 × 7",
    }
    assert {key: after[0][f"3–12 times tables: {key}"] for key in wanted} == wanted
    sixes = report("--class", "4B", "--topic", "times-6")[0]
    assert sixes["6 times table: Known"] == "1" and "3–12 times tables: Known" not in sixes
    assert [row["Name"] for row in report()] == ["Cy"]


def test_the_skills_columns_keep_their_places_even_when_blank():
    book = ClassBook(FileStorage())
    ana = book.add("Ana")
    [before] = map(list, report())
    book.take_results(results(TIMES, ["7 x8:QUICK"]), ana.id)
    [after] = map(list, report())
    assert after[: len(before) + 1] == [*before, "3–12 times tables: Quick"]


@pytest.mark.parametrize(("flag", "cause"), [("--topic", "not a topic"), ("--class", "no class")])
def test_a_wrong_name_is_refused(flag, cause, capsys, tmp_path):
    assert main(["report", "--out", "r.csv", flag, "nope"]) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "r.csv").exists()


def test_a_class_too_long_for_a_page_is_whole_in_each_table_of_the_pdf(tmp_path):
    names = [*NAMES, *(f"{name} Junior" for name in NAMES[3:])]
    fill_results(ClassBook(FileStorage()), weeks=2, names=names)
    assert main(["report", "--out", "r.pdf"]) == 0
    lines = [line for page in pages((tmp_path / "r.pdf").read_bytes()) for line in page.lines]
    # The homework, two halves of the grid, the weeks and the heat map.
    assert lines.count("1. Ana López") == lines.count("67. Liam Ng Junior") == 5
    assert "3–12 times tables: Hardest" in lines
    assert any(line.startswith("The average pupil") for line in lines)


def test_a_pupils_totals_are_the_same_wherever_they_are_shown(tmp_path):
    book = ClassBook(FileStorage())
    ana = book.take_in(player_with({SKILLS[0]: "101"}), book.add("Ana").id)
    ana = book.take_results(results(TIMES, ["6 x6:RIGHT"] * 37 + ["8 x7:MISSED"] * 4), ana.id)
    [row] = report()
    assert (row["Answers given"], row["Right first time"]) == ("41", "37")
    assert main(["report", "--out", "r.pdf"]) == 0
    *_results, heat_map, _help = pages((tmp_path / "r.pdf").read_bytes())
    assert "1. Ana|41|37" in "|".join(heat_map.lines)
    assert "<td>41</td><td>37</td>" in report_page([ana], book.details(), None, MONDAY, "en")
    assert progress_line(ana) == "Answers: 41. Right first time: 37."
