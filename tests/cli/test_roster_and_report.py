import csv
import json
import re
import subprocess
import sys

import pytest

from cli.main import main
from game.maths.skills import SKILLS
from host.file_storage import FileStorage
from host.saves import Saves
from host.saves.class_file import export_class
from host.saves.classbook import ClassBook, class_books, class_named
from tests.cli.command import mistake, pushpop
from tests.cli.paper.reading import pages
from tests.game.classroom.roster.classes import NAMES, fill, player_with
from tests.host.saves.storages import one_answer


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


def test_json_prints_the_names_and_stores_nothing(tmp_path, home):
    (tmp_path / "a.csv").write_text("Class 3\nSurname;First name\nNúñez;José\n", encoding="utf-16")
    result = pushpop("roster", "a.csv", "--json")
    assert (json.loads(result.stdout), result.stderr) == (["José Núñez"], "")
    assert not home.exists()


def test_a_list_goes_to_the_class_that_is_named(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("Ana\nBo")
    for flags in ([], ["--class", "3B"], ["--class", "3b"], []):
        assert main(["roster", "a.txt", *flags]) == 0
    assert capsys.readouterr().out.count("New class: 3B") == 1
    classes = [(each.details().name, len(each.pupils())) for each in class_books(FileStorage())]
    assert classes == [("", 2), ("3B", 2)]


def test_a_classs_file_opens_and_is_merged_only_when_asked(tmp_path, capsys):
    other = ClassBook(FileStorage(tmp_path / "phone"))
    other.change_details(name="3B")
    ana, _bo = other.import_names(["Ana", "Bo"])
    (tmp_path / "a.json").write_text(export_class(other))
    assert main(["roster", "a.json"]) == 0
    other.remove(ana.id)
    (tmp_path / "a.json").write_text(export_class(other))
    assert "give --class '3B' to merge" in mistake(pushpop("roster", "a.json"))
    assert main(["roster", "a.json", "--class", "3B"]) == 0
    assert "- Ana\n" in capsys.readouterr().out
    assert [pupil.name for pupil in class_named(FileStorage(), "3B").pupils()] == ["Bo"]


def test_the_flags_that_an_ambiguity_offers_settle_it(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("Ng, Bo\nDoe, Pat\n")
    line = mistake(pushpop("roster", "a.txt"))
    assert "a.txt: line 1: ambiguous: the comma" in line
    offers = re.findall(r"(--.*?) for '(.*?)'", line)
    assert [name for _, name in offers] == ["Ng, Bo", "Bo Ng", "Ng Bo", "Ng"]
    for flags, name in offers:
        assert main(["roster", "a.txt", "--json", *flags.split()]) == 0
        assert json.loads(capsys.readouterr().out)[0] == name


def test_it_says_who_was_added_what_was_left_out_and_who_looks_alike(tmp_path, capsys):
    ClassBook(FileStorage()).import_names(["Ana López"])
    lines = "Girls\nAna Lopez\nEve Adams <eve@x.org>\nPutri\n"
    lines += "Niños (2)\nBen (absent)\nLaki-laki\nJo (B)"
    (tmp_path / "a.txt").write_bytes(lines.encode())
    assert main(["roster", "a.txt"]) == 0
    out, err = capsys.readouterr()
    assert re.findall(r"\+ (.*)", out) == ["Ana Lopez", "Eve Adams", "Putri", "Ben", "Jo (B)"]
    assert re.findall(r"Skipped line (\d)", out) == ["1", "5", "7"]
    assert "Left out of line 3: <eve@x.org>\nLeft out of line 6: (absent)" in out
    assert "'Ana Lopez' and 'Ana López'" in err


ROLES = "ID,Name,Role\n11,Ana,student\n11,Ana,student\n12,Pat,teacher\n,Signed,\n13,Bo,student\n"


def test_it_says_why_each_row_was_left_out_and_json_says_so_aside(tmp_path, capsys):
    (tmp_path / "a.csv").write_text(ROLES)
    skipped = [
        "Skipped line 3: Ana (the same pupil again)",
        "Skipped line 4: Pat (not a pupil)",
        "Skipped line 5: Signed (unlike the pupils' rows)",
    ]
    assert main(["roster", "a.csv"]) == 0
    assert capsys.readouterr().out.splitlines()[1:6] == [*skipped, "+ Ana", "+ Bo"]
    assert main(["roster", "a.csv", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out), err.splitlines()) == (["Ana", "Bo"], skipped)


def test_any_guess_can_be_overruled(tmp_path, capsys):
    (tmp_path / "a.csv").write_text(ROLES)
    assert main(["roster", "a.csv", "--json", "--keep", "3,4", "--skip", "6"]) == 0
    assert json.loads(capsys.readouterr().out) == ["Ana", "Ana", "Pat"]


def test_only_reading_a_list_loads_the_library_of_encodings():
    script = "import sys, pushpop, cli.roster; sys.exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_importing_twice(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("Name\nBo\nBo\n")
    assert main(["roster", "a.txt"]) == main(["roster", "a.txt"]) == 0
    assert capsys.readouterr().out.splitlines()[-2:] == [
        "Skipped line 1: Name (a title or a heading)",
        "Added: 0. Already there: 2. On the list: 2.",
    ]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("roster missing.csv", "missing.csv: cannot read"),
        ("roster .", "cannot read"),
        ("roster a.txt --columns 0", "--columns"),
        ("roster a.txt --keep 2", "no row starts on line 2"),
        ("report --out a.txt", ".csv or .pdf"),
        ("report --out a.txt/b.csv", "cannot write"),
        ("report --out b.csv --lang xx", "--lang"),
        ("print cards --out a.txt", ".pdf"),
        ("print cards --preset huge --out b.pdf", "no preset"),
        ("print poster --out b.pdf", "poster"),
    ],
)
def test_mistakes(tmp_path, capsys, command, cause):
    (tmp_path / "a.txt").write_text("Bo")
    assert main(command.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / "a.txt").read_text() == "Bo"


def test_a_list_that_cannot_be_saved_is_a_mistake(tmp_path, home, capsys):
    home.write_text("a file in the folder's place")
    (tmp_path / "a.txt").write_text("Bo")
    assert main(["roster", "a.txt"]) == 2
    assert "Added" not in capsys.readouterr().out


@pytest.mark.parametrize(("flag", "separator"), [("comma", ","), ("semicolon", ";")])
def test_the_csv_covers_the_class_and_the_device_and_names_stay_text(tmp_path, flag, separator):
    book, saves = ClassBook(FileStorage()), Saves(FileStorage())
    names = ["=1+1", "+1", "-x", "@SUM(A1)", "007", "3/4", 'Ng; "Bo", Jr', "明美", "明美"]
    book.take_in(player_with({SKILLS[1]: "001"}), book.import_names(names)[0].id)
    saves.change_player(saves.add_player("Cy").id, one_answer)
    assert main(["report", "--out", "r.CSV", "--separator", flag]) == 0
    data = (tmp_path / "r.CSV").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
    rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines(), delimiter=separator))
    assert [row["Name"] for row in rows] == [*(f"'{name}" for name in names[:6]), *names[6:], "Cy"]
    skill = "Addition to 20, with carrying"
    assert [rows[0][key] for key in ("Answers given", "Needs help with", skill)] == [
        "3",
        skill,
        "Needs help",
    ]
    assert rows[-1]["Right first time"] == "1"


def test_the_pdf_names_everyone_and_owns_up_to_missing_letters(tmp_path, capsys):
    fill(ClassBook(FileStorage()))
    assert main(["report", "--out", "r.pdf"]) == 0
    text = " ".join(
        line for page in pages((tmp_path / "r.pdf").read_bytes()) for line in page.lines
    )
    for place, name in enumerate(NAMES, 1):
        assert f"{place}. {name.replace('明美', '••')}" in text
    assert "Who needs help" in text and "U+660E" in text
    assert "pupil number 2." in capsys.readouterr().err


@pytest.mark.parametrize("names", [[], ["Ana", "Bo"]])
def test_a_report_with_no_answers_says_so_on_one_page(tmp_path, names):
    ClassBook(FileStorage()).import_names(names)
    assert main(["report", "--out", "r.pdf", "--paper", "letter"]) == 0
    [page] = pages((tmp_path / "r.pdf").read_bytes())
    assert any(line.startswith("No progress yet") for line in page.lines)
    assert ("1. Ana, 2. Bo" in page.lines) == bool(names)


def test_the_heat_map_of_a_class_of_35_takes_one_page(tmp_path):
    fill(ClassBook(FileStorage()))
    assert main(["report", "--out", "r.pdf"]) == 0
    first = pages((tmp_path / "r.pdf").read_bytes())[0]
    assert {"1. Ana López", "35. Liam Ng"} <= set(first.lines)
