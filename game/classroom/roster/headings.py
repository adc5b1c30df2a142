"""The words by which headers, titles and totals are told from pupils."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise, zip_longest

from game.classroom.roster.choices import NUMBER, Reason, Row
from game.classroom.roster.names import plain

# How many rows may stand above a header, and the header itself.
HEADER_DEPTH = 20


class Heading(Enum):
    FIRST = auto()
    MIDDLE = auto()
    LAST = auto()
    FULL = auto()
    # "Name": the whole of it, or the part that no other column has.
    NAME = auto()
    # "Boys", over a list of its own.
    GROUP = auto()
    OTHER = auto()


_WHOSE = (
    "students?|pupils?|learners?|child(?:ren)?|kids?|estudiantes?|alumn[oa]s?|alun[oa]s?|eleves?"
    "|schuler(?:in)?|leerling|siswa|murid|peserta didik|anak"
)
_FILLER = re.compile(rf"\b(?:{_WHOSE}|s|a|legal|preferred|of|the|del?|la|required)\b")
ID = re.compile(
    r"\b(id|n|no|nr|num|number|numero|nomor|code|codigo|nisn?|nipd|curp|upn|matricula|username)\b"
)
OWN_ID = re.compile(rf"(({_WHOSE}|sis|user|unique|sourced) )*id|nisn?|curp|upn|matricula")
ROLE = re.compile(r"\b(roles?|rol|peran|(user|account|member) type|tipo de usuario)\b|^t[yi]p[eo]$")
PUPIL = re.compile(rf"\b({_WHOSE}|attendee|presenter|member|asistente|moderador|peserta)\b")
_HEADINGS = {
    Heading.FIRST: "(first|given|fore|christian)(names?)?|fnames?|namadepan|primernombre|prenom"
    "|vorname|voornaam|nombrepila",
    Heading.MIDDLE: "middle(names?)?|namatengah|segundonombre|tussenvoegsel",
    Heading.LAST: "(last|family|sur|second)(names?)?|lnames?|(primer|segundo|1er|2o)?apellidos?"
    "(paterno|materno|1|2)?|(ap?)?[pm]aterno|nama(belakang|keluarga)|nachname|familienname"
    "|achternaam|sobrenome|cognome|nomfamille",
    Heading.FULL: "(full|display|complete)names?|nombres?completos?|namalengkap|nomecompleto"
    "|nombres?y?apellidos?|apellidos?y?nombres?|(name)?last(name)?(and)?first(name)?"
    "|(name)?first(name)?(and)?(last(name)?|surname)|name(and)?surname|surname(first|fore)?name",
    Heading.NAME: "names?|nombres?|nama|nome?|naam",
    Heading.OTHER: "id|no|nr|num|number|numero|nomor|nisn?|class|grade|year|group|room|section|age"
    "|gender|sex|e?mail(address)?|dob|dateofbirth|datebirth|birthday|notes?|teacher|clase|curso"
    "|grado|grupo|edad|sexo|correo|kelas|jeniskelamin|role|.+name|(parent|guardian).*",
}
# Real names, too: they make a header only among other headings.
_ALSO_NAMES = {"child", "kid", "last", "first", "given", "fore", "christian", "sur", "second"}
_TITLE = re.compile(
    r"\b(class(room|list)?|grade|(home)?room|roster|register|attendance|period|teacher|school|year"
    r"|term|semester|group|pupils|students|names|maths?|mrs?|ms|miss|report|export(ed)?|generated"
    r"|printed|created|updated|source|total|count|page \d|(student|pupil|name) list|list of"
    r"|clase|grado|curso|grupo|lista(do)?|escuela|colegio|profesora?|maestra|alumn[oa]s"
    r"|estudiantes|kelas|daftar|sekolah|tahun|jumlah|klasse|classe)\b|^#|: |:$"
)
# "Putra" and "Putri" alone are children's names as well.
_SUBHEADING = re.compile(
    r"\W*(boys|girls|males?|females?|absent|present|ninos|ninas|chic[oa]s|hombres|mujeres|varones"
    r"|ausentes|presentes|((siswa|murid|anak) )?(laki.laki|perempuan)|(siswa|murid) putr[ai]"
    r"|(tidak )?hadir|(group|table|team|mesa|meja) (\d+|[a-z])"
    r"|\w+ (group|table|team)|(grupo|equipo|kelompok|regu) \w+)"
    r"(\W+\d+)?\W*"
)
_NOTE = re.compile(
    r"^(count|jumlah|generated|printed|exported|created|updated|teacher|page \d|points|out of)\b"
    r"|\b(total|average|promedio|rata.rata)\b|^# |^[^(\[]*: |[:!]$|^[*†(](\S* ){5}"
    r"|^(?!.* [-–—] ).*\?$|^number (present|absent|of|on roll)\b"
    r"|^\d+ (pupils|students|alumn[oa]s|estudiantes)|^(student, test|test student)$"
    rf"|{NUMBER}|^[-=_*~.+|–—… ]+$|^```|^(thanks?|(muchas )?gracias|terima ?kasih)\b(?!,)"
)
_ADULT = re.compile(
    r"(\(|- )(co-?)?(host|organi[sz]er|teacher|anfitrion|profesora?|maestr[oa]|guru)\b"
)


def words_of(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", plain(re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:80]))))


@lru_cache(maxsize=512)
def heading(cell: str) -> Heading | None:
    # What is in brackets only explains: "Name (last, first)".
    words = words_of(cell.partition("(")[0])
    if re.fullmatch(f"(?:{_WHOSE})(?: s)?|alumn[oa] a", words):
        return Heading.FULL
    key = _FILLER.sub("", words).replace(" ", "")
    group = Heading.GROUP if _SUBHEADING.fullmatch(words) or key in ("putra", "putri") else None
    return next((kind for kind, form in _HEADINGS.items() if re.fullmatch(form, key)), group)


def _is_naming(cell: str) -> bool:
    return heading(cell) not in (None, Heading.GROUP, Heading.OTHER)


def _weight(row: Row) -> int:
    """How much a row looks like a header: zero if not at all, and more for each known heading."""
    known = {cell for cell in row.filled[:60] if heading(cell)}
    if known != set(row.filled):
        # Beside a name, "Female" is no heading.
        known = {cell for cell in known if heading(cell) is not Heading.GROUP}
    # "Pupil L" and "Student A" are pupils.
    sure = [cell for cell in known if _is_naming(cell) and not re.search(r"(^| )\w\.?$", cell)]
    if any(cell.casefold() not in _ALSO_NAMES for cell in sure):
        # "Students: | 28" belongs to a title.
        return 0 if len(known) == 1 and any(map(str.isdigit, row.cells)) else 2 * len(known)
    words = {cell.casefold() for cell in known}
    plainly = not words <= _ALSO_NAMES or words >= {"first", "last"}
    return len(known) if plainly and len(known) > max(1, len(row.filled) // 2) else 0


def header_of(rows: Sequence[Row]) -> Row:
    """The likeliest header among the first rows, or an empty row. It beats a title: "Students"."""
    headers = [row for row in rows[:HEADER_DEPTH] if _weight(row)]
    best = max(headers, key=lambda row: (_weight(row), len(row.filled)), default=Row(0, ()))
    for upper, lower in pairwise(headers):
        spans = any(cell and not upper.cell(at) for at, cell in enumerate(lower.cells, 1))
        if best in (upper, lower) and spans and upper.filled[1:] and upper.line + 1 == lower.line:
            return _stacked(upper, lower)
    return best


def _stacked(upper: Row, lower: Row) -> Row:
    """A header on two lines: "Surname" under "Pupil" counts, and under "Mother" does not."""
    cells, above = [], ""
    for top, bottom in zip_longest(upper.cells, lower.cells, fillvalue=""):
        above = top or above
        cells.append((bottom if _is_naming(above) else above) if bottom else top)
    return Row(lower.line, tuple(cells))


def is_title(row: Row) -> bool:
    """Whether the row begins as a title, a remark or a total does."""
    first = row.filled[0]
    return first[0] not in "=+@" and bool(_TITLE.search(plain(first)))


def reason_in_words(row: Row, parts: Sequence[str]) -> Reason | None:
    """The reason to leave a row out, if the words in the name's place give one."""
    name = plain(" ".join(parts))
    if _SUBHEADING.fullmatch(name) or (all(map(heading, parts)) and _weight(row)):
        return Reason.HEADING
    if (_NOTE.search(name) and not re.match(r"[=+@-]\w", name)) or row.filled[0].endswith(":"):
        return Reason.NOTE
    return Reason.ROLE if _ADULT.search(name) else None
