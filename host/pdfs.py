"""What a host offers if it can make PDFs itself. A browser links to ready-made ones."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable


class PdfResult(NamedTuple):
    # Where to find the file. None if it was not made.
    place: str | None
    # In English: why not.
    why: str = ""


class PdfJob(Protocol):
    def poll(self) -> PdfResult | None:
        """The result, or None while the PDF is being made."""


@runtime_checkable
class MakesPdfs(Protocol):
    def make_pdf(self, name: str, command: Sequence[str]) -> PdfJob:
        """Start a `pushpop` command, given without its `--out`. May raise StorageError."""
