"""Class lists as school systems export them. The names are made up."""

import json
from pathlib import Path

import pytest

from game.classroom.roster.choices import Reason
from game.classroom.roster.names import name_words
from game.classroom.roster.reading import read_list

FOLDER = Path(__file__).parents[3] / "samples" / "class-lists"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


@pytest.mark.parametrize("file", EXPECTED)
def test_an_export_gives_its_pupils_and_nobody_else(file):
    names = read_list((FOLDER / file).read_bytes()).names
    assert list(map(name_words, names)) == list(map(name_words, EXPECTED[file]))


@pytest.mark.parametrize(
    "header", ["Boys\tGirls", "NIÑOS\tNIÑAS", "Putra\tPutri", "Laki-laki (2)\tPerempuan (3)"]
)
def test_columns_of_boys_and_of_girls_are_two_lists(header):
    text = f"Class 3\n{header}\nOwen\tTilda\nMilo\tRumi\n\tNell\nTotal: 2\tTotal: 3"
    assert read_list(text).names == ("Owen", "Milo", "Tilda", "Rumi", "Nell")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("No,Boys,No,Girls\n1,Owen Pike,1,Nell Ash\n,,2,Rumi Vale", "Owen Pike/Nell Ash/Rumi Vale"),
        ("Boys,,Girls,\nOwen,Pike,Nell,Ash", "Owen Pike/Nell Ash"),
        ("Nombre,Materno,Paterno\nItzel,Mena,Robles", "Itzel Robles Mena"),
        ("Name,Boy,Girl\nOwen,x,\nNell,,x", "Owen/Nell"),
        ("Owen Pike,Male,Present\nNell Ash,Female,Absent", "Owen Pike/Nell Ash"),
        ("No,Name,,Age\n1,Owen,M,8\n2,Nell,F,9", "Owen/Nell"),
        ("No,Name,Sex\n1,Owen,M\n2,Nell,F\n,Newcomer,F", "Owen/Nell/Newcomer"),
        ("Name,Email\nOwen,o@a.example\nRumi,\nNell,n@a.example\nBo,", "Owen/Rumi/Nell/Bo"),
        (
            "Name,Email,Club\nOwen,o@a.example,Art\nAl,,\nBo,,\nNell,n@a.example,Art\nCy,,\nDi,,\nEd,,",
            "Owen/Al/Bo/Nell/Cy/Di/Ed",
        ),
        ("Name,Age\nOwen,8\nNell,9\nRumi,8\nBo,", "Owen/Nell/Rumi/Bo"),
        ("No,Name\n1,Owen\n2,Nell\n\nSigned,H. Quill", "Owen/Nell"),
        ("Student ID,Name\n11,Tilda Marsh\n12,Bo Ng\n11,Matilda Marsh", "Tilda Marsh/Bo Ng"),
        ("Family ID,Name\n11,Tilda Marsh\n12,Bo Ng\n11,Ed Marsh", "Tilda Marsh/Bo Ng/Ed Marsh"),
        ("School ID,Name\n70,Bo Ng\n70,Bo Ng\n70,Nell", "Bo Ng/Bo Ng/Nell"),
        ("No,Name\n1,Bo Ng\n2,Al Ng\n,Girls\n1,Di Ng", "Bo Ng/Al Ng/Di Ng"),
        ("Name,Task,Mark\nBo,A,1\nDi,A,2\nBo,B,3\nDi,B,4", "Bo/Di"),
        ("Nama,Peran\nAyu,Siswa\nGita,Guru\nBagas,", "Ayu/Bagas"),
        ("Name,Role\nBo,Narrator\nDi,Wolf", "Bo/Di"),
        ("Al,8\nBo,9\nCy,8\nName,Age\nRumi,9", "Al/Bo/Cy/Rumi"),
        ("Owen\nNell*\n* has a note from home about lunch", "Owen/Nell"),
    ],
)
def test_rows_are_judged_by_what_the_pupils_have_in_common(text, names):
    assert read_list(text).names == tuple(names.split("/"))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "No.,NOMBRE DEL ALUMNO,L,M,M,J,V\n1,ITZEL MENA,/,/,F,/,/\n2,BO NG,/,F,/,/,/",
            "ITZEL MENA/BO NG",
        ),
        ("No,Nama Siswa,L,P\n1,Bagas,✓,\n2,Ayu,,✓\n3,Gede,✓,", "Bagas/Ayu/Gede"),
        ("Name,M,F\nOwen,x,\nNell,,x\nRumi,,x", "Owen/Nell/Rumi"),
        ("LName,FName\nPike,Owen\nAsh,Nell", "Owen Pike/Nell Ash"),
        (
            "CURP,NOMBRE\nA1,MENA/ROBLES*ITZEL\nA2,DE LA O/*JUAN JOSE",
            "ITZEL MENA ROBLES/JUAN JOSE DE LA O",
        ),
    ],
)
def test_a_name_is_taken_from_its_own_columns(text, names):
    assert read_list(text).names == tuple(names.split("/"))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Grace (peanut allergy)\nSummer - new\nOwen [bus: 4]\nNell", "Grace/Summer/Owen/Nell"),
        (
            "Ana (B)\nAna (2)\nAna - C\nMary-Jo Ash\nBo\nDi",
            "Ana (B)/Ana (2)/Ana - C/Mary-Jo Ash/Bo/Di",
        ),
        ("1. Ayu ✅\n2. Bagas ✅\n3. Gede\nTerima kasih 🙏", "Ayu/Bagas/Gede"),
        ("Owen\nNell\nRumi\nThanks everyone!", "Owen/Nell/Rumi"),
        ("H. Quill - teacher\nOwen (Hostel)\nNell\nRumi", "Owen/Nell/Rumi"),
    ],
)
def test_remarks_stay_out_of_the_names_that_a_class_will_see(text, names):
    assert read_list(text).names == tuple(names.split("/"))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Parent,Student\nJo Pike,Owen Pike\nAl Pike,Owen Pike\nDi Ash,Nell Ash",
            "Owen Pike/Nell Ash",
        ),
        (
            "Student,Guardian,Phone\nOwen,Jo,1\nOwen,Al,2\nNell,Di,3\nNell,Ed,4\nBo,Cy,5\nRumi,Vi,6",
            "Owen/Nell/Bo/Rumi",
        ),
        ("Student,Guardian\nSam,Jo\nSam,Al\nNell,Di\nBo,Cy", "Sam/Sam/Nell/Bo"),
        (
            "Class Roster,Page 1\nName,Age\nOwen,8\nNell,9\nClass Roster,Page 2\nName,Age\nBo,8",
            "Owen/Nell/Bo",
        ),
        ("Pupils\nOwen\nNell\nRumi\n\nParent helpers\nJo Pike\nDi Ash", "Owen/Nell/Rumi"),
        ("Staff\nH. Quill\n\nOwen\nNell\nRumi", "Owen/Nell/Rumi"),
    ],
)
def test_adults_and_further_pages_add_nobody(text, names):
    assert read_list(text).names == tuple(names.split("/"))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (",Boys,,Girls\n1,Owen,1,Nell\n2,Bo,2,Di\n,,3,Rumi", "Owen/Bo/Nell/Di/Rumi"),
        (
            "Salam Bapak Ibu\n\n1. Adit\n2. Siti\n3. Budi\n4. Made\n\nWassalam",
            "Adit/Siti/Budi/Made",
        ),
        ("1.- Ana\n2.- Luis\n3.- Eva\n4.- Leo\nMar\n\nSaludos", "Ana/Luis/Eva/Leo/Mar"),
        ("• Owen\n• Nell - left at half term?\n• Bo\n\nPE on Fridays", "Owen/Nell/Bo"),
        ("Red Table\nOwen\nNell\n\nBlue Table\nBo\nDi", "Owen/Nell/Bo/Di"),
        ("Equipo Rojo\nAna Mesa\nMesa Luis\n\nEquipo Azul\nEva", "Ana Mesa/Mesa Luis/Eva"),
        ("Owen*\n*Nell Ash*\nBo†", "Owen/Nell Ash/Bo"),
        ("Name,Mon\nOwen,/\nNell,/\nNumber present,2", "Owen/Nell"),
    ],
)
def test_lists_as_teachers_write_them_by_hand(text, names):
    assert read_list(text).names == tuple(names.split("/"))


def test_every_row_is_accounted_for():
    entries = read_list((FOLDER / "canvas-gradebook.csv").read_bytes()).entries
    assert [(entry.row.line, entry.reason) for entry in entries] == [
        (1, Reason.HEADING),
        (2, Reason.UNLIKE),
        (3, Reason.NOTE),
        (4, None),
        (5, None),
        (6, None),
        (7, Reason.NOTE),
    ]
