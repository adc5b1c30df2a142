"""The words by which headers, titles and totals are told from pupils."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from game.roster.choices import Row
from game.roster.names import plain

# How many rows may stand above a header, and the header itself.
HEADER_DEPTH = 12


class Heading(Enum):
    FIRST = auto()
    MIDDLE = auto()
    LAST = auto()
    FULL = auto()
    # "Name": the whole of it, or the part that no other column has.
    NAME = auto()
    OTHER = auto()


_WHOSE = (
    "students?|pupils?|learners?|child(?:ren)?|kids?|estudiantes?|alumn[oa]s?|alun[oa]s?|eleves?"
    "|schuler(?:in)?|leerling|siswa|murid|peserta didik|anak"
)
_FILLER = re.compile(rf"\b(?:{_WHOSE}|s|a|legal|of|the|del?|la|required)\b")
_HEADINGS = {
    Heading.FIRST: "(first|given|fore|christian|f)(names?)?|namadepan|primernombre|prenom|vorname"
    "|voornaam|nombrepila",
    Heading.MIDDLE: "middle(names?)?|namatengah|segundonombre|tussenvoegsel",
    Heading.LAST: "(last|family|sur|second|l)(names?)?|(primer|segundo|1er|2o)?apellidos?"
    "(paterno|materno|1|2)?|nama(belakang|keluarga)|nachname|familienname|achternaam|sobrenome"
    "|cognome|nomfamille",
    Heading.FULL: "(full|display|complete)names?|nombres?completos?|namalengkap|nomecompleto"
    "|nombres?y?apellidos?|apellidos?y?nombres?|(name)?last(name)?(and)?first(name)?"
    "|(name)?first(name)?(and)?(last(name)?|surname)|name(and)?surname|surname(first|fore)?name",
    Heading.NAME: "names?|nombres?|nama|nome?|naam",
    Heading.OTHER: "id|no|nr|num|number|numero|nomor|nisn?|class|grade|year|group|room|section|age"
    "|gender|sex|e?mail(address)?|dob|dateofbirth|datebirth|birthday|notes?|teacher|clase|curso"
    "|grado|grupo|edad|sexo|correo|kelas|jeniskelamin|.+name|(parent|guardian).*",
}
# Real names, too: they make a header only among other headings.
_ALSO_NAMES = frozenset(
    ("child", "kid", "last", "first", "given", "fore", "christian", "sur", "f", "l", "second")
)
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
    r"|(tidak )?hadir|(group|table|team|grupo|mesa|equipo|kelompok|meja|regu) (\d+|[a-z]))"
    r"(\W+\d+)?\W*"
)
_TOTAL = re.compile(
    r"^(total|count|jumlah|generated|printed|exported|created|updated|teacher|page \d)\b|^#|: "
    r"|^\d+ (pupils|students|alumn[oa]s|estudiantes)"
)


@lru_cache(maxsize=512)
def heading(cell: str) -> Heading | None:
    words = " ".join(re.findall(r"[^\W_]+", plain(re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:80]))))
    if re.fullmatch(f"(?:{_WHOSE})(?: s)?|alumn[oa] a", words):
        return Heading.FULL
    key = _FILLER.sub("", words).replace(" ", "")
    return next((kind for kind, form in _HEADINGS.items() if re.fullmatch(form, key)), None)


def _weight(row: Row) -> int:
    """Above zero for a header: the more of its headings are known, the higher."""
    known = {cell: kind for cell in row.filled[:60] if (kind := heading(cell))}
    naming = [cell for cell, kind in known.items() if kind is not Heading.OTHER]
    # "Pupil L" and "Student A" are pupils.
    sure = [cell for cell in naming if not re.search(r"(^| )\w\.?$", cell)]
    if any(cell.casefold() not in _ALSO_NAMES for cell in sure):
        # "Students: | 28" belongs to a title.
        return (
            0 if any(cell.isdigit() for cell in row.cells) and len(known) == 1 else 2 * len(known)
        )
    words = {cell.casefold() for cell in known}
    plainly = not words <= _ALSO_NAMES or words >= {"first", "last"}
    return len(known) if plainly and len(known) > max(1, len(row.filled) // 2) else 0


def header_of(rows: Sequence[Row]) -> Row | None:
    """The likeliest of the first rows. A title such as "Students" gives way to a fuller one."""
    best = max(rows[:HEADER_DEPTH], key=lambda row: (_weight(row), len(row.filled)), default=None)
    return best if best and _weight(best) else None


def is_header(row: Row) -> bool:
    return _weight(row) > 0


def is_title(row: Row) -> bool:
    """Whether the row begins as a title, a remark or a total does."""
    first = row.filled[0]
    return first[0] not in "=+@" and bool(_TITLE.search(plain(first)))


def is_total(row: Row) -> bool:
    return bool(_TOTAL.search(plain(row.filled[0])))


def is_subheading(row: Row) -> bool:
    return len(row.filled) == 1 and bool(_SUBHEADING.fullmatch(plain(row.text)))
