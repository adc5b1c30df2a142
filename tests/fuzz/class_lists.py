"""Class lists: as text with each separator and encoding, and as the XML inside an .xlsx."""

import io
import zipfile
from xml.etree.ElementTree import fromstring
from xml.sax.saxutils import escape, quoteattr

import pygame

from game.classroom.roster.choices import AmbiguousError, Choices, Question
from game.classroom.roster.reading import read_list
from host.saves.classbook import ClassBook
from scenes.adults.teacher.menu import TeacherPages
from scenes.adults.teacher.report_words import class_csv
from tests.fuzz.mutating import as_typed
from tests.fuzz.target import Target, home
from tests.host.saves.storages import MemoryStorage
from tests.scenes.monkey.device import FILES
from tests.scenes.monkey.monkey import Monkey

_TABLES = {
    "names": [["Class 3B"], ["1. Ana López"], ["2. Budi (absent)"], ["3. Zoë Ng"]],
    "commas": [["López", "Ana"], ["Ng", "Bo"], ["Sari", "Dewi"]],
    "register": [
        ["No", "Last name", "First name", "E-mail"],
        ["1", "López", "Ana", "ana@school.example"],
        ["2", '"Ng, Jr"', "Bo", ""],
        ["Total", "2"],
    ],
}
_WORDS = [
    "Name",
    "Nombre",
    "Nama",
    "Apellidos",
    "sep=;",
    '="Ana"',
    "'=1",
    "Ã©",
    "(",
    ")",
    "1.",
    "-",
]
_WORDS += ["\t", ";", "|", "\r", "\x1a", "a@b.example", "<a@b.example>", "ǅ", "ﷺ" * 9, "\u0301"]
_XML_WORDS = ["_xD800_", "_x0000_", "inlineStr", "s", "e", "t", "r", "state", "!1", "ß1", "XFD1"]


def _items(value):
    return value if isinstance(value, list) else [value]


def _take_in(source, given):
    """With the seed's answer to each question. One in eight is also dropped on the window."""
    if isinstance(source, bytes) and given.seed % 8 == 0:
        _drop(source, given.seed)
    choices = Choices()
    for _ in (*Question, "the answer"):
        with given.parsing():
            try:
                names = read_list(source, choices).names
                break
            except AmbiguousError as doubt:
                choices = doubt.options[given.seed % len(doubt.options)].choices
    else:
        raise AssertionError("the questions never end")
    added = ClassBook(storage := MemoryStorage()).import_names(names)
    assert ClassBook(storage).pupils() == added
    class_csv(tuple(added), ",").encode()


def _drop(data, seed):
    (path := home() / "list").write_bytes(data)
    with Monkey(seed, MemoryStorage()) as monkey:
        monkey.reopen()
        monkey.game.app.stack.push(TeacherPages(monkey.game.app))
        monkey.game.press("list")
        monkey.game.post(pygame.DROPFILE, file=str(path))
        monkey.wander(25)


def _text(given):
    separator, seed = ",;\t|"[given.seed % 4], given.seed // 4
    lines = (separator.join(map(as_typed, _items(row))) for row in _items(given.value))
    text = given.damaged(("\n", "\r\n", "\r")[seed % 3].join(lines))
    encoding = (None, "utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman", "utf-32")[seed % 7]
    _take_in(text.encode(encoding, "replace") if encoding else text, given)


def _tree(element):
    """Attributes, text and children in one object, so that each is as likely to be edited."""
    inside = {"text": element.text, "children": list(map(_tree, element))}
    return {"tag": element.tag, **element.attrib, **{k: v for k, v in inside.items() if v}}


def _xml(tree):
    if not isinstance(tree, dict):
        return escape(as_typed(tree))
    fields = dict(tree)
    tag = as_typed(fields.pop("tag", "x")).rpartition("}")[2]
    inside = map(_xml, [fields.pop("text", ""), *_items(fields.pop("children", []))])
    attributes = "".join(
        f" {'r:' * ('}' in name)}{name.rpartition('}')[2]}={quoteattr(as_typed(value))}"
        for name, value in fields.items()
    )
    return f'<{tag} xmlns="m" xmlns:r="r"{attributes}>{"".join(inside)}</{tag}>'


def _parts():
    with zipfile.ZipFile(io.BytesIO(FILES["class.xlsx"])) as book:
        return {name: book.read(name) for name in book.namelist()}


def _trees():
    read = ("workbook", "worksheets/", "sharedStrings")
    parts = _parts().items()
    return {name: _tree(fromstring(xml)) for name, xml in parts if any(r in name for r in read)}


def _workbook(given):
    xml = given.damaged(_xml(given.value)).encode(errors="surrogatepass")
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as book:
        for name, content in (_parts() | {given.sample: xml}).items():
            book.writestr(name, content)
    _take_in(packed.getvalue(), given)


TARGETS = {
    "class-list": Target(lambda: _TABLES, _text, _WORDS),
    "workbook": Target(_trees, _workbook, [*_WORDS, *_XML_WORDS]),
}
