"""Rummy 21's music, in the manner of a Balinese gamelan."""

import numpy as np

from build.audio.instruments import gangsa, gong, kettle
from build.audio.waves import Wave, hertz, looped, mix

BEAT = 0.6
# The slow melody, a note to two beats, as steps of its scale. A gong ends each line.
PELOG = ("E", "F", "G", "B", "C")
CORE = ((2, 3, 2, 1, 3, 4, 1, 0), (3, 4, 5, 3, 4, 2, 1, 0), (1, 2, 4, 3, 2, 3, 1, 0))
# Which of two neighbouring keys each quarter of a beat strikes, on the way to the next slow note.
FIGURE = (1, 0, None, 1, 0, 1, None, 0)


def pelog(step: int, octave: int) -> float:
    higher, place = divmod(step, len(PELOG))
    # Octaves are numbered from C, which ends this scale.
    if PELOG[place] == "C":
        higher += 1
    return hertz(f"{PELOG[place]}{octave + higher}")


def gamelan() -> Wave:
    rng, parts, span = np.random.default_rng(2), [], 2 * BEAT
    notes = [step for line in CORE for step in line]
    for number, step in enumerate(notes):
        # The loop starts just after a gong, between two strokes.
        arrival = (number + 1) * span - BEAT / 8
        parts.append((arrival, 0.55 * gangsa(pelog(step, 3), 2.2)))
        parts.append((arrival - BEAT, 0.12 * kettle(hertz("B3"), 0.14)))
        if number % len(CORE[0]) == len(CORE[0]) - 1:
            parts.append((arrival, 0.7 * gong(4)))
        for place, above in enumerate(FIGURE, 1):
            if above is not None:
                key = rng.uniform(0.16, 0.24) * gangsa(pelog(step + above, 4), 0.55)
                parts.append((arrival - span + place * span / len(FIGURE), key))
    return looped(mix(parts), span * len(notes))
