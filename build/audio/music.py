"""Music."""

import numpy as np

from build.audio.instruments import gangsa, gong, kettle, marimba, pluck
from build.audio.waves import Wave, hertz, looped, mix, tune

BEAT = 0.6
# A bar a line: its chord, then its tune in quavers, where a dot is a rest.
SCORE = """
C3 E4 G4 | E5 .  G5 .  E5 D5 C5 .
A2 C4 E4 | A4 .  C5 D5 E5 .  .  .
F3 A3 C4 | A5 .  G5 .  F5 E5 C5 .
G3 B3 D4 | D5 .  .  E5 D5 .  .  .
C3 E4 G4 | E5 .  G5 .  C6 .  G5 .
A2 C4 E4 | A5 G5 E5 .  C5 .  .  .
F3 A3 C4 | A4 C5 F5 .  E5 .  D5 .
C3 E4 G4 | C5 .  .  .  .  .  .  .
F3 A3 C4 | .  .  A4 C5 F5 .  A5 .
E3 G3 B3 | G5 .  .  .  E5 .  .  .
D3 F4 A4 | .  .  D5 E5 F5 .  D5 .
A2 C4 E4 | E5 .  .  .  C5 .  .  .
F3 A3 C4 | .  .  C5 F5 A5 .  G5 F5
C3 E4 G4 | E5 .  G5 .  C5 .  .  .
D3 F4 A4 | D5 .  F5 .  A4 .  C5 .
G3 B3 D4 | D5 .  B4 .  G4 .  .  .
"""
# The gamelan's slow melody, a note to two beats, as steps of its scale. A gong ends each line.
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


def music() -> Wave:
    rng, parts, bars = np.random.default_rng(1), [], SCORE.strip().splitlines()
    for number, bar in enumerate(bars):
        (bass, *chord), melody = (half.split() for half in bar.split("|"))
        start = 4 * BEAT * number
        for beat in (0, 2):
            parts.append((start + beat * BEAT, 0.5 * pluck(hertz(bass), 1.1)))
            parts.append((start + (beat + 1) * BEAT, 0.2 * tune(pluck, " ".join(chord), 0.02, 0.6)))
        for quaver, note in enumerate(melody):
            if note != ".":
                # A little swing, and no two notes equally loud.
                beat_in_bar = quaver // 2 + 0.56 * (quaver % 2)
                wave = rng.uniform(0.5, 0.65) * marimba(hertz(note), 0.9)
                parts.append((start + beat_in_bar * BEAT, wave))
    dry = mix(parts)
    return looped(mix([(0, dry), (0.75 * BEAT, 0.14 * dry)]), 4 * BEAT * len(bars))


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
