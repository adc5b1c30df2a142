"""Synthesises every sound into sounds/audio. Needs the `assets` extra.

PushPop is in C major, so that cues and music never clash. Rummy 21 takes five of the same notes,
E F G B C, which lie near a Balinese pelog scale.
"""

from collections.abc import Callable, Iterable

import numpy as np
import soundfile
from numpy.typing import NDArray

from sounds.cues import AUDIO, Cue, Music

Wave = NDArray[np.float64]
Voice = Callable[[float, float], Wave]

RATE = 22_050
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
# Balinese instruments come in pairs tuned a few hertz apart, which makes their sound shimmer.
SHIMMER = 6


def hertz(note: str) -> float:
    semitones = "C D EF G A B".index(note[0]) + 12 * (int(note[1]) - 4) - 9
    return float(440 * 2 ** (semitones / 12))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(wave: Wave, attack: float = 0.004, decay: float = 5) -> Wave:
    """Rise, die away, and end on zero, so that nothing clicks."""
    along = np.linspace(0, 1, len(wave))
    rise = np.minimum(1, np.arange(len(wave)) / (attack * RATE))
    return wave * rise * np.exp(-decay * along) * np.minimum(1, 8 * (1 - along))


def struck(*partials: tuple[float, float, float]) -> Voice:
    """An instrument, from each partial's ratio to the pitch, loudness and rate of decay."""

    def voice(pitch: float, seconds: float) -> Wave:
        turns = 2 * np.pi * pitch * clock(seconds)
        return mix(
            (0, level * shaped(np.sin(ratio * turns), decay=decay))
            for ratio, level, decay in partials
            if ratio * pitch < 0.45 * RATE
        )

    return voice


marimba = struck((1, 1, 5), (2, 0.08, 9), (4, 0.16, 22))
chime = struck((1, 1, 4), (2, 0.3, 6), (3, 0.1, 9), (4.2, 0.05, 14))
pluck = struck((1, 1, 4), (2, 0.45, 6), (3, 0.18, 9), (4, 0.06, 12))
bronze = struck((1, 1, 4), (2.76, 0.22, 10), (5.4, 0.06, 20))
kettle = struck((1, 1, 7), (1.5, 0.2, 12), (2.9, 0.12, 18))


def gangsa(pitch: float, seconds: float) -> Wave:
    """A pair of bronze keys."""
    return bronze(pitch, seconds) + 0.7 * bronze(pitch + SHIMMER, seconds)


def gong(seconds: float) -> Wave:
    """With overtones strong enough for a phone's speaker."""
    voice = struck(
        (1, 1, 3), (1.03, 0.6, 3), (2, 0.6, 4), (2.04, 0.4, 4), (3, 0.3, 6), (4.1, 0.1, 9)
    )
    return shaped(voice(hertz("E2"), seconds), attack=0.02, decay=0)


def pelog(step: int, octave: int) -> float:
    higher, place = divmod(step, len(PELOG))
    # Octaves are numbered from C, which ends this scale.
    if PELOG[place] == "C":
        higher += 1
    return hertz(f"{PELOG[place]}{octave + higher}")


def glide(start: float, end: float, seconds: float, attack: float = 0.006, decay: int = 4) -> Wave:
    pitch = np.geomspace(start, end, len(clock(seconds)))
    turns = 2 * np.pi * np.cumsum(pitch) / RATE
    return shaped(np.sin(turns) + 0.15 * np.sin(2 * turns), attack, decay)


def hiss(centre: float, seconds: float, attack: float, decay: int = 5, seed: int = 0) -> Wave:
    """Noise about an octave either side of `centre`: paper, or air."""
    noise = np.random.default_rng(seed).standard_normal(len(clock(seconds)))
    octaves = np.log2((np.fft.rfftfreq(len(noise), 1 / RATE) + 1) / centre)
    band = np.fft.irfft(np.fft.rfft(noise) * np.exp(-(octaves**2)), len(noise))
    return shaped(band / np.abs(band).max(), attack, decay)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Waves added together, each from its own time in seconds."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def tune(voice: Voice, notes: str, step: float, seconds: float) -> Wave:
    return mix((n * step, voice(hertz(note), seconds)) for n, note in enumerate(notes.split()))


def cues() -> dict[Cue, tuple[float, Wave]]:
    """Each cue's peak level and wave. What happens often is quiet."""
    riffle = [(0.55 * (n / 15) ** 0.8, hiss(2000 + 60 * n, 0.05, 0.004, seed=n)) for n in range(16)]
    snips = [(0.09 * n, 0.5 * hiss(3500, 0.04, 0.002, seed=n)) for n in range(3)]
    fanfare = [(0, tune(marimba, "G4 C5 E5 G5", 0.11, 0.4)), (0.5, marimba(hertz("E5"), 0.3))]
    chord = 0.6 * tune(chime, "C4 E5 G5 C6", 0.015, 1.1)
    burst = [(0, hiss(1400, 0.14, 0.001, decay=9)), (0, 0.7 * glide(620, 130, 0.13, 0.002))]
    run = tune(gangsa, "E5 G5 F5 G5 B5 G5 B5 C6 B5 C6 E6", 0.07, 0.5)
    return {
        Cue.TAP: (0.25, marimba(hertz("G5"), 0.09)),
        Cue.PICK: (0.28, glide(hertz("C5"), hertz("C6"), 0.1)),
        Cue.SHUFFLE: (0.3, mix([*riffle, (0.62, hiss(900, 0.12, 0.006))])),
        Cue.DEAL: (0.25, hiss(2400, 0.08, 0.012)),
        Cue.THROW: (0.32, mix([(0, hiss(1500, 0.2, 0.09, 3)), (0.15, glide(260, 170, 0.07) / 4)])),
        Cue.FLIP: (0.35, mix([(0, hiss(1700, 0.07, 0.03) / 2), (0.06, hiss(3000, 0.06, 0.002))])),
        Cue.BUMP: (0.45, mix([(0, glide(390, 150, 0.16)), (0, hiss(900, 0.04, 0.002) / 2)])),
        Cue.ADD: (0.45, tune(marimba, "C5 G5", 0.11, 0.35)),
        Cue.SUBTRACT: (0.45, tune(marimba, "E5 A4", 0.11, 0.35)),
        Cue.MULTIPLY: (
            0.5,
            mix(
                [
                    (0, tune(marimba, "C5 E5 G5 C6 E6", 0.07, 0.35)),
                    (0, glide(260, 1040, 0.4, attack=0.2, decay=1) / 2),
                ]
            ),
        ),
        Cue.DIVIDE: (0.5, mix([*snips, (0.01, tune(pluck, "A5 E5 A4", 0.09, 0.3))])),
        Cue.RIGHT: (0.25, tune(chime, "G6 C7 E7", 0.055, 0.35)),
        Cue.AGAIN: (0.25, tune(marimba, "G4 A4", 0.16, 0.3)),
        Cue.STAR: (0.4, tune(chime, "C6 E6 G6 A6 C7", 0.07, 0.55)),
        Cue.WIN: (0.6, mix([*fanfare, (0.66, chord)])),
        Cue.POP: (0.6, mix(burst)),
        Cue.LOSE: (0.35, tune(marimba, "G5 E5 D5 C5", 0.19, 0.6)),
        Cue.BELL: (0.42, tune(chime, "G5 G5", 0.28, 0.9)),
        Cue.NGADU: (0.42, mix([*snips, (0.27, tune(gangsa, "B4 C5 B4 E5", 0.12, 0.7))])),
        Cue.STAND: (0.3, tune(kettle, "G4 B4", 0.12, 0.25)),
        Cue.BUST: (0.35, tune(gangsa, "C5 B4 G4 F4", 0.1, 0.45)),
        Cue.FLOURISH: (0.55, mix([(0, run), (0.7, gong(1.2))])),
        Cue.GONG: (0.55, mix([(0, tune(gangsa, "G4 F4 E4", 0.15, 1)), (0.3, 1.3 * gong(1.6))])),
    }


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


def looped(whole: Wave, seconds: float) -> Wave:
    """What rings on past the end is heard at the start, so the loop has no seam."""
    loop, overhang = np.split(whole, [round(seconds * RATE)])
    return mix([(0, loop), (0, overhang)])


def main() -> None:
    AUDIO.mkdir(exist_ok=True)
    files = {cue.path: sound for cue, sound in cues().items()}
    files |= {Music.PUSHPOP.path: (0.22, music()), Music.GAMELAN.path: (0.22, gamelan())}
    for path, (peak, wave) in files.items():
        scaled = wave * peak / np.abs(wave).max()
        with soundfile.SoundFile(path, "w", RATE, 1, compression_level=0.8) as file:
            # The Vorbis encoder overflows its stack when given a long wave at once.
            for block in np.array_split(scaled, len(scaled) // RATE + 1):
                file.write(block)
    print(f"{len(files)} files, {sum(path.stat().st_size for path in files):,} bytes")


if __name__ == "__main__":
    main()
