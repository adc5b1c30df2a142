"""How much of a player's totals was counted where, so that two copies can be added up.

A *source* is one save of the player. Its *share* has a row for each total that it added to.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import NamedTuple

# The source of what several copies may each have counted: play from before there were shares, and
# a class's answers, which the room's server counts too.
COMMON = "common"
SOURCE = f"{COMMON}|[0-9a-f]{{8}}"

_NUMBER = "[0-9]{1,10}"
_ROW = (
    f"([-a-z0-9@#!]{{1,40}})=({_NUMBER}(?:,{_NUMBER}){{0,4}})"
    f"(?::([0-7][0-9a-f]{{2}}))?(?:-({_NUMBER}))?"
)
SHARE = f"{_ROW}(?: {_ROW})*"


class Row(NamedTuple):
    # Each only grows. Where answers are counted, they are the right ones and then the wrong.
    counts: tuple[int, ...]
    # The latest answers, until a copy that has seen them goes on.
    recent: str = ""
    # How many of the right answers were counted by another copy than the one that gave `recent`.
    lag: int = 0

    def at(self, place: int) -> int:
        return self.counts[place] if place < len(self.counts) else 0


Share = dict[str, Row]


def read_share(text: str) -> Share:
    return {
        key: Row(tuple(map(int, counts.split(","))), bin(int(recent or "1", 16))[3:], int(lag or 0))
        for key, counts, recent, lag in re.findall(_ROW, text)
    }


def share_text(share: Share) -> str:
    return " ".join(f"{key}={_row_text(row)}" for key, row in sorted(share.items()))


def gained(after: Share, before: Iterable[Share]) -> Share:
    """What `after` has beyond all of `before` together."""
    shares, gains = list(before), {}
    for key, row in after.items():
        had = total(share[key] for share in shares if key in share)
        counts = tuple(max(0, now - had.at(place)) for place, now in enumerate(row.counts))
        if any(counts):
            gains[key] = Row(counts, row.recent)
    return gains


def credited(shares: Mapping[str, Share], source: str, gains: Share) -> dict[str, Share]:
    """With `gains` added to one source. Their latest answers overtake all the others'."""
    after = {
        name: {key: row._replace(recent="") if key in gains else row for key, row in share.items()}
        for name, share in shares.items()
    }
    for key, row in gains.items():
        share = after.setdefault(source, {})
        share[key] = total([share.get(key, Row(())), row])
    return after


def joined(first: Share, second: Share) -> Share:
    """Two copies of one source's share."""
    return first | second | {key: _joined(first[key], second[key]) for key in first.keys() & second}


def total(rows: Iterable[Row]) -> Row:
    """Of latest answers that knew nothing of each other, the worst stand."""
    rows = list(rows)
    counts = tuple(map(sum, zip_longest(*(row.counts for row in rows), fillvalue=0)))
    return Row(counts, max((row.recent for row in rows), key=_badness, default=""))


def _joined(first: Row, second: Row) -> Row:
    counts = tuple(map(max, zip_longest(first.counts, second.counts, fillvalue=0)))
    later = max(first, second, key=_lateness)
    return Row(counts, later.recent, later.lag + counts[0] - later.counts[0])


def _lateness(row: Row) -> tuple[object, ...]:
    # Wrong answers weigh first: two old saves may have parted, and then neither is the later.
    return row.at(1), row.at(0) - row.lag, not row.recent, _badness(row.recent)


def _badness(recent: str) -> tuple[int, int, str]:
    return recent.count("0"), len(recent), recent


def _row_text(row: Row) -> str:
    counts = re.sub("(,0)+$", "", ",".join(map(str, row.counts)))
    recent = f":{int('1' + row.recent, 2):03x}" if row.recent else ""
    return f"{counts}{recent}-{row.lag}" if row.lag else f"{counts}{recent}"
