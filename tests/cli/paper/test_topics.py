import pytest

from cli.main import main
from game.classroom.worksheet import worksheet
from game.maths.topics import TOPICS
from host.file_storage import FileStorage
from host.saves.classbook import ClassBook, add_class
from tests.cli.paper.reading import pages
from tests.scenes.paper.classes import add_pupil


@pytest.fixture
def printed(tmp_path):
    def run(command):
        """The words of each page, or the status of a failure."""
        out = tmp_path / "out.pdf"
        status = main(["print", *command.split(), "--out", str(out)])
        return status or [" ".join(page.lines) for page in pages(out.read_bytes())]

    return run


def test_a_seed_fixes_a_worksheet_and_only_its_key_has_the_answers(printed):
    sheet, key = printed("worksheet --topic times-all --seed 7")
    sums = worksheet(TOPICS["times-all"], 7).sums
    for sum_ in sums:
        question = f"{sum_.score} × {sum_.card.number} ="
        assert question in sheet and f"{question} {sum_.result}" in key
    questions = (f"{each.score} × {each.card.number} =" for each in sums)
    assert f"{' '.join(questions)} B" in sheet
    assert printed("worksheet --topic times-all --seed 7") == [sheet, key]
    assert printed("worksheet --topic times-all --seed 8")[1].split()[20:] != key.split()[20:]


def test_numbers_are_written_as_the_language_writes_them(printed):
    assert "+ 0,3" in printed("cards --topic tenths --lang id")[0]
    assert "× 1.000" in printed("cards --topic powers-of-10 --lang id")[0]
    assert "3 − 8 = −5" in printed("rules --topic negatives")[0]


def test_each_set_has_its_cards_and_its_skies_and_the_rules_fit_the_deck(printed):
    cards = printed("cards --topic tens-100 --paper letter")
    titles = ("Cards A", "Skies A", "Cards B", "Skies B")
    assert all(title in page for title, page in zip(titles, cards, strict=True))
    [tens], [tables] = printed("rules --topic tens-100"), printed("rules --topic times-7")
    assert "deal 3 each" in tens and "same letter" in tens and "− beats +" in tens
    assert "deal 4 each" in tables and "same letter" not in tables and "beats" not in tables


def test_each_pupil_gets_their_own_missed_sums_and_the_key_comes_last(printed, capsys):
    book = ClassBook(FileStorage())
    add_pupil(book, "Ana", ["7 x8", "6 x9"])
    add_pupil(book, "Bo", [])
    add_pupil(book, "李 Wei", ["24 1/4of"], TOPICS["fractions"])
    add_pupil(add_class(FileStorage(), "4B"), "Cy", ["8 x12"])
    ana, wei, key = printed("hardest")
    assert "1. Ana" in ana and "7 × 8 = 6 × 9 = B" in ana
    assert "3. • Wei" in wei and "of 24 =" in wei and "number 3" in capsys.readouterr().err
    assert "7 × 8 = 56" in key and "2. Bo No missed sums" in key
    assert len(printed("hardest --topic times-7")) == 2
    assert "1. Cy" in printed("hardest --class 4b")[0]
    assert printed("hardest --topic percent") == 2
    assert "nobody has missed a sum of percent" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("cards --topic times-13", "tables are 2 to 12"),
        ("cards --topic tenths --preset classic", "not allowed with"),
        ("cards --class 4B", "--class is for hardest"),
        ("hardest --preset classic", "takes a --topic"),
        ("hardest --class 9Z", "9Z"),
        ("hardest", "no results on the desktop"),
    ],
)
def test_a_mistake_is_named(printed, capsys, tmp_path, command, cause):
    assert printed(command) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line and not (tmp_path / "out.pdf").exists()
