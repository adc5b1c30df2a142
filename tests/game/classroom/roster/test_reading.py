import io
import zipfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.classroom.roster.choices import AmbiguousError, Choices, Question
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.reading import read_list
from game.core.fields import as_text

WORKBOOK = (Path(__file__).parents[3] / "samples" / "class-list.xlsx").read_bytes()
PARTS = [("Ana", "López"), ("José", "Núñez"), ("Zoë", "O'Brien"), ("Ana", "López")]
NAMES = tuple(" ".join(parts) for parts in PARTS)


def lines(form):
    return "".join(form.format(*parts, n=n) + "\n" for n, parts in enumerate(PARTS, 1))


def repacked(change):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(WORKBOOK)) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return packed.getvalue()


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("header", ["", "First name|Last name\n"])
@pytest.mark.parametrize("title", ["", "Class 3B\n\n", "Class 3B|\n|\n"])
def test_two_columns_however_they_are_saved(separator, encoding, header, title):
    text = (title + header + lines("{}|{}") + "|\n\n").replace("|", separator)
    assert read_list(text.replace("\n", "\r\n").encode(encoding)).names == NAMES


@pytest.mark.parametrize(
    "text",
    [
        lines("{} {}"),
        lines("  {}\xa0 {} \n"),
        lines("{} {},"),
        lines('"{} {}"'),
        lines("{n}. {} {}"),
        lines("• {} {}"),
        lines("{} {}").replace("\n", "\r"),
        lines("{} {}").replace("é", "e\u0301"),
        "Sunflowers\n\n" + lines("{} {}"),
        "Name\n" + lines("{} {}"),
        "Name\n" + lines("{},{}"),
        "Sunflowers\nStudent name\n" + lines("{} {}") + "Total: 4\n",
        "Mrs Smith's class, spring\n-----\n" + lines("{} {}"),
        "Students\nLast,First\n" + lines("{1},{0}"),
        "sep=;\nNachname;Vorname\n" + lines("{1};{0}"),
        "Apellidos;Nombre;Nota\n" + lines("{1};{0};3,5"),
        "DAFTAR SISWA\nNo,Nama Siswa,L/P\n" + lines("{n},{} {},P") + "Jumlah,4,\n",
        "Student,Parent name,Name\n" + lines("10{n},Pat Doe,{} {}"),
        "student_id,firstName,lastName,email\n" + lines("S{n},{},{},a@b.example"),
        "Teacher:,Ms Ng\nStudents:,4\nName, Age\n" + lines("{} {}, 8"),
        "Lp.,Uczeń\n" + lines("{n},{} {}"),
        lines("{n}\t{}\t{}\t3B\tF"),
        lines("Class 3,{},{}"),
        "```csv\n" + lines("{},{}") + "```\n",
    ],
)
def test_the_forms_that_teachers_have(text):
    assert read_list(text).names == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ("=1+1", "Ana", "Bo", "-2+3"),
        ("Ana", '=HYPERLINK("a","b")', "Martin King, Jr.", "Bo", "Rosa Grado"),
        ("明美", "محمد", "Ἀλέξης", "🦊"),
        ("Student A", "Student B", "Child"),
        ("Christian", "Ana", "Bo"),
        tuple(f"Pupil {number}" for number in range(1, 501)),
    ],
)
@pytest.mark.parametrize("header", ["", "Name\n"])
def test_odd_names_are_pupils_too(names, header):
    assert read_list((header + "\n".join(names)).encode()).names == names


def test_a_row_of_numbers_and_a_formula_is_not_taken_for_a_total():
    assert read_list("No,Name,Mark\n1,Ana,3\n2,Bo,4\n3,=1+1,4").names == ("Ana", "Bo", "=1+1")


def test_what_is_left_out_is_listed():
    reading = read_list("Class 3B\n\nName\nAna\nName\nBo\nTotal: 2")
    assert reading.names == ("Ana", "Bo")
    assert [entry.row.line for entry in reading.entries if entry.reason] == [1, 3, 5, 7]


@pytest.mark.parametrize(
    ("source", "question", "line"),
    [
        (lines("{1}, {0}"), Question.COMMA, 1),
        (lines("{} {},Pat Doe"), Question.COLUMNS, 1),
        (lines("{},{},Red"), Question.COLUMNS, 1),
        (", ".join(NAMES), Question.COLUMNS, 1),
        ("Name,Name\nAna López,José Núñez\nZoë O'Brien,Ana López", Question.COLUMNS, 1),
        ("Name,Age\n" + lines("{} {},8") + ",eight,9", Question.EXTRA_CELLS, 6),
        (
            repacked(
                lambda _, xml: xml.replace(b' state="hidden"', b"").replace(b"sheet3", b"sheet1")
            ),
            Question.SHEET,
            None,
        ),
    ],
    ids=lambda value: value.name if isinstance(value, Question) else "",
)
def test_ambiguity_is_named_and_one_of_its_options_settles_it(source, question, line):
    with pytest.raises(AmbiguousError) as caught:
        read_list(source)
    assert (caught.value.question, caught.value.line) == (question, line)
    [right] = [option for option in caught.value.options if option.names == NAMES]
    assert read_list(source, right.choices).names == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "name", ["JOSÉ MUÑOZ", "JOSÉ YÁÑEZ", "Zoë", "Iñaki", "D’Arcy", "Šime Žižek", "Bo"]
)
def test_the_shortest_lists_keep_their_letters(name, encoding):
    assert read_list(name.encode(encoding)).names == (name,)


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850", "utf-16-be"])
def test_other_encodings_can_be_named(encoding):
    assert read_list(lines("{} {}").encode(encoding), Choices(encoding=encoding)).names == NAMES


def test_a_workbook_with_a_title_styled_text_and_a_hidden_sheet():
    assert read_list(WORKBOOK).names == NAMES


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        (b"", Problem.NO_NAMES),
        (b"First name,Last name\n", Problem.NO_NAMES),
        (b"1,2\n3,4\n", Problem.NO_NAMES),
        (b"Ana\n" * 501, Problem.TOO_MANY),
        (b"A\n" * 400_000, Problem.TOO_MANY),
        (b"\n" * 1_000_001, Problem.TOO_BIG),
        ((b"a," * 999 + b"\n") * 499, Problem.TOO_WIDE),
        (b"x" * 61, Problem.NAME_TOO_LONG),
        (b"x" * 900_000, Problem.NAME_TOO_LONG),
        (b'Name,Age\n"Ana,8\nBo,9\n', Problem.OPEN_QUOTE),
        ("Jos\ufffd\nAna".encode(), Problem.GARBLED),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Problem.NOT_TEXT),
        (b"%PDF-1.4\n1 0 obj", Problem.NOT_TEXT),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", Problem.SPREADSHEET),
        (WORKBOOK[:2000], Problem.SPREADSHEET),
        (
            repacked(lambda name, xml: xml + b" " * 9_000_000 * ("sheet1" in name)),
            Problem.SPREADSHEET,
        ),
        (repacked(lambda _, xml: xml.replace(b"?>", b"?><!DOCTYPE a>")), Problem.SPREADSHEET),
    ],
    ids=lambda value: value.name if isinstance(value, Problem) else "",
)
def test_refusals(source, problem):
    with pytest.raises(RosterError) as caught:
        read_list(source)
    assert caught.value.problem is problem


def test_a_sheet_full_of_names_is_refused_before_they_are_judged():
    with pytest.raises(RosterError, match="far more than 500"):
        read_list(("Ana," * 900 + "\n") * 50, Choices(each_cell=True))


def test_choices_that_do_not_fit_the_file():
    with pytest.raises(RosterError, match="no column 3"):
        read_list(lines("{},{}"), Choices(columns=(1, 3)))
    with pytest.raises(RosterError, match="no sheet 3"):
        read_list(WORKBOOK, Choices(sheet=3))
    with pytest.raises(RosterError, match="cannot be read as hex"):
        read_list(b"Ana", Choices(encoding="hex"))


def read_to_the_end(source):
    """Gives storable names or a refusal, and a few answers settle every question."""
    choices = Choices()
    with suppress(RosterError):
        for _ in Question:
            try:
                names = read_list(source, choices).names
            except AmbiguousError as doubt:
                choices = doubt.options[-1].choices
            else:
                assert names and all(as_text(name, "a name", 60).strip() for name in names)
                return
        raise AssertionError("the questions never end")


PIECES = [*',,;\t"|\n\n\r :=1#é', ", ", "Ana", "Bo Ng", "Name", "Last name", "Class 3", "sep=;\n"]


@settings(max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["utf-8", "cp850"]))
def test_fuzzed_text(pieces, encoding):
    read_to_the_end("".join(pieces).encode(encoding))


@settings(max_examples=150, deadline=None)
@given(st.binary(max_size=60) | st.text(max_size=60))
def test_fuzzed_bytes(source):
    read_to_the_end(source)


def test_fuzzed_workbooks():
    rng = Random(1)

    def spoilt(data):
        place = rng.randrange(len(data))
        return data[:place] + bytes([rng.choice(b'019AZs-"<\0\xff')]) + data[place + 1 :]

    for _ in range(120):
        read_to_the_end(spoilt(spoilt(WORKBOOK)))
        read_to_the_end(repacked(lambda _, xml: spoilt(xml) if rng.random() < 0.3 else xml))


def test_pupils_may_go_by_their_numbers():
    choices = Choices(columns=(2,), from_line=2)
    assert read_list(WORKBOOK, choices).names == ("1", "2", "3", "4")
