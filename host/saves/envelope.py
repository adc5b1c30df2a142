"""The wrapping of every stored text: what it is, its version, and a checksum."""

import json
import zlib
from base64 import b64decode, b64encode
from binascii import crc32
from dataclasses import dataclass
from typing import TypeVar

from game.core.codec import Format, encode
from game.core.fields import as_int, required
from game.errors import MalformedError, NewerError, PushPopError

T = TypeVar("T")
MAX_LENGTH = 1_000_000


class ForeignError(MalformedError):
    """Not this kind of document at all."""


class DamagedError(MalformedError):
    """This kind of document, but no longer as it was written."""


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='surrogatepass')):08x}"


@dataclass(frozen=True)
class SealedFormat(Format[T]):
    """A format whose documents are stored as texts in the envelope."""

    # Longer data is packed, for a browser's storage. Shorter data is left for people to read.
    packed_above: int = MAX_LENGTH
    longest_unpacked: int = MAX_LENGTH

    def seal(self, value: T) -> str:
        data = compact(encode(value, self.kind))
        body = f'"packed":"{_packed(data)}"' if len(data) > self.packed_above else f'"data":{data}'
        return (
            f'{{"pushpop":"{self.name}","version":{self.version},'
            f'"checksum":"{checksum(data)}",{body}}}'
        )

    def open(self, text: str) -> T:
        """Raises ForeignError, DamagedError or NewerError."""
        if len(text) > MAX_LENGTH:
            raise ForeignError(f"it is longer than {MAX_LENGTH:,} characters")
        try:
            # Some editors put a byte order mark in front.
            fields = json.loads(text.removeprefix("\ufeff"))
        except (ValueError, RecursionError):
            if f'"pushpop":"{self.name}"' in text[:100]:
                raise DamagedError("it is cut short or garbled") from None
            fields = None
        if not isinstance(fields, dict) or fields.get("pushpop") != self.name:
            raise ForeignError(f"it is not a PushPop {self.name}")
        try:
            version = as_int(required(fields, "version"), '"version"', least=1)
            # A later release may sum differently, so its checksum is not judged.
            if version <= self.version:
                if "packed" in fields:
                    fields["data"] = json.loads(_unpacked(fields["packed"], self.longest_unpacked))
                _check_sum(fields)
            return self.read(fields.get("data"), version, strict=True)
        except NewerError:
            raise
        except (PushPopError, ValueError, RecursionError, zlib.error) as error:
            raise DamagedError(str(error)) from error


def _packed(data: str) -> str:
    """Two digits of base64 go in each character, as a browser counts characters and not bytes."""
    return b64encode(zlib.compress(data.encode(), 1)).decode("utf-16-be")


def _unpacked(packed: object, longest: int) -> bytes:
    if not isinstance(packed, str):
        raise MalformedError('"packed" must be a text')
    return zlib.decompressobj().decompress(b64decode(packed.encode("utf-16-be")), longest)


def _check_sum(fields: dict[str, object]) -> None:
    if checksum(compact(required(fields, "data"))) != fields.get("checksum"):
        raise MalformedError("its checksum does not match")
