"""How a piece of music is written down, and played into a loop."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from build.audio.waves import Voice, Wave, hertz, looped, mix

_STRUM = 0.018
# The loop starts this long before the first beat, or the encoder would smear that over the seam.
_LEAD_IN = 0.07


class Part(NamedTuple):
    """An instrument, and what it plays in each bar.

    `pattern` has a word for each quaver: a dot for a rest, or the places of notes in the bar's
    chord, counted from the bass at 0. Without one, the part plays the tune.
    """

    voice: Voice
    level: float
    # How long a note sounds, in quavers, besides those that it is held for.
    rings: float
    pattern: str = ""
    octave: int = 0
    bars: slice = slice(None)


@dataclass(frozen=True)
class Piece:
    """`score` has a bar a line: its chord, then its tune in quavers. A dot rests, a dash holds."""

    crotchets_a_minute: int
    parts: tuple[Part, ...]
    score: str
    # How late every second quaver comes, in quavers.
    swing: float = 0
    # How loud the echo is, which comes three quavers later.
    echo: float = 0.1


def played(piece: Piece) -> Wave:
    rng, quaver = np.random.default_rng(1), 30 / piece.crotchets_a_minute
    bars = [[half.split() for half in bar.split("|")] for bar in piece.score.strip().splitlines()]
    length = len(bars[0][1])
    assert all(len(tune) == length for _chord, tune in bars)
    sounds = []
    for part in piece.parts:
        for number, (chord, tune) in list(enumerate(bars))[part.bars]:
            for place, notes, held in _strokes(part, chord, tune):
                start = _LEAD_IN + quaver * (number * length + place + piece.swing * (place % 2))
                # No two strokes are equally loud.
                level = part.level * rng.uniform(0.8, 1)
                for order, note in enumerate(notes):
                    wave = part.voice(hertz(note) * 2**part.octave, quaver * (part.rings + held))
                    sounds.append((start + order * _STRUM, level * wave))
    dry, seconds = mix(sounds), quaver * length * len(bars)
    return looped(mix((3 * quaver * n, piece.echo**n * dry) for n in range(3)), seconds)


def _strokes(part: Part, chord: list[str], tune: list[str]) -> Iterator[tuple[int, list[str], int]]:
    """Each stroke's place in the bar, its notes, and the further quavers that it is held for."""
    words = part.pattern.split() or tune
    for place, word in enumerate(words):
        if word not in (".", "-"):
            held = next(n for n, later in enumerate([*words[place + 1 :], "."]) if later != "-")
            yield place, [chord[int(each)] for each in word] if part.pattern else [word], held
