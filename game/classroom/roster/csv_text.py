"""CSV that a spreadsheet opens cleanly, and in which text stays text."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

# What Excel would take for a formula (in full width too), a number, a date or a truth value.
# A sum such as "6 × 12" is none of those.
_FORMULA = r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]"
_NUMBER = r"(?!.*\d\s[+−×·÷]\s)\W*\d[\d\W]*(e[+-]?\d+)?$"
_NOT_TEXT = re.compile(f"{_FORMULA}|{_NUMBER}|(true|false)$", re.I)


def csv_text(rows: Iterable[Iterable[str | int]], separator: str = ",") -> str:
    """The rows as CSV, to be encoded as UTF-8. It starts with the mark that tells Excel so."""
    text = StringIO()
    # Quoted, so that a spreadsheet that splits at another sign cannot cut a formula out of a name.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return "\ufeff" + text.getvalue()


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell
