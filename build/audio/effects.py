"""The sound effects.

They are in C major, and no music is more than one sharp or flat from that. Rummy 21's take five of
the same notes, E F G B C, which lie near a Balinese pelog scale.
"""

import numpy as np

from build.audio.instruments import chime, gangsa, gong, kettle, marimba, pluck
from build.audio.waves import RATE, Wave, clock, glide, hertz, hiss, mix, shaped, sliding, tune
from sounds.cues import RIGHT_ANSWERS, Cue

_SCALE = ("C6", "D6", "E6", "F6", "G6", "A6", "B6", "C7")


def effects() -> dict[Cue, tuple[float, Wave]]:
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
        **{cue: (0.25 + 0.015 * step, right(step)) for step, cue in enumerate(RIGHT_ANSWERS)},
        Cue.AGAIN: (0.25, tune(marimba, "G4 A4", 0.16, 0.3)),
        Cue.CHIME: (0.4, tune(chime, "C6 E6 G6 A6 C7", 0.07, 0.55)),
        Cue.WIN: (0.6, mix([*fanfare, (0.66, chord)])),
        Cue.POP: (0.6, mix(burst)),
        Cue.LOSE: (0.35, tune(marimba, "G5 E5 D5 C5", 0.19, 0.6)),
        Cue.BELL: (0.42, tune(chime, "G5 G5", 0.28, 0.9)),
        Cue.NGADU: (0.42, mix([*snips, (0.27, tune(gangsa, "B4 C5 B4 E5", 0.12, 0.7))])),
        Cue.STAND: (0.3, tune(kettle, "G4 B4", 0.12, 0.25)),
        Cue.BUST: (0.35, tune(gangsa, "C5 B4 G4 F4", 0.1, 0.45)),
        Cue.FLOURISH: (0.55, mix([(0, run), (0.7, gong(1.2))])),
        Cue.GONG: (0.55, mix([(0, tune(gangsa, "G4 F4 E4", 0.15, 1)), (0.3, 1.3 * gong(1.6))])),
        Cue.POKE: (0.35, boing()),
        Cue.WHIZZ: (0.3, whizz()),
        Cue.PARACHUTE: (0.4, parachute()),
        Cue.GRAB: (0.42, grab()),
        Cue.BURNER: (0.3, burner()),
        Cue.CHEER: (0.5, cheer()),
    }


def right(step: int) -> Wave:
    """A leap up an octave to this step of the scale. The higher it is, the more sparks follow."""
    pitch = hertz(_SCALE[step])
    sparks = [(0.15 + 0.045 * n, 0.22 * chime(pitch * (2, 3)[n % 2], 0.16)) for n in range(step)]
    return mix([(0, 0.5 * marimba(pitch / 2, 0.16)), (0.065, chime(pitch, 0.45)), *sparks])


def boing() -> Wave:
    """Rubber: the pitch springs up, and its wobble dies away."""
    time = clock(0.42)
    wobble = 0.22 * np.exp(-5 * time) * np.sin(2 * np.pi * 15 * time)
    pitch = (392 - 200 * np.exp(-14 * time)) * (1 + wobble)
    return shaped(sliding(pitch, 1, 0.45, 0.2, 0.08), decay=3.5)


def whizz() -> Wave:
    """A balloon's neck flaps ever faster as it empties, and the pitch swoops as it flies about."""
    time = clock(1.1)
    pitch = np.geomspace(240, 820, len(time)) * (1 + 0.14 * np.sin(2 * np.pi * 4.5 * time))
    flapping = 0.65 + 0.35 * sliding(np.linspace(24, 58, len(time)), 1)
    neck = shaped(flapping * sliding(pitch, 1, 0.6, 0.4, 0.25, 0.12), attack=0.02, decay=0.9)
    return mix([(0, neck), (0, 0.5 * hiss(2600, 1.1, 0.03, decay=1))])


def parachute() -> Wave:
    """Cloth rustles out and fills with a thump. Then three notes float down."""
    rustle = [(0.04 * n, 0.3 * hiss(1800, 0.06, 0.01, seed=n)) for n in range(3)]
    filling = [(0.12, hiss(500, 0.28, 0.02)), (0.12, 0.8 * glide(150, 300, 0.2, attack=0.015))]
    return mix([*rustle, *filling, (0.34, 0.3 * tune(chime, "G5 E5 C5", 0.17, 0.5))])


def grab() -> Wave:
    """A swipe up, and the ring of the star that it catches."""
    swipe = 0.5 * glide(500, 1500, 0.08, attack=0.03, decay=1)
    return mix([(0, swipe), (0.06, tune(chime, "G6 C7", 0.07, 0.45))])


def burner() -> Wave:
    """Ever higher bands of noise, over the rumble of the flame."""
    bands = [(0.07 * n, hiss(350 * 1.3**n, 0.36, 0.14, decay=2, seed=n)) for n in range(8)]
    return mix([*bands, (0, 0.7 * hiss(200, 0.7, 0.05, decay=2, seed=8))])


def cheer() -> Wave:
    """Small voices cry "yay", and clap."""
    rng = np.random.default_rng(3)
    cries = [
        (rng.uniform(0, 0.18), _yay(rng.uniform(300, 520), rng.uniform(0.8, 1.15)))
        for _ in range(9)
    ]
    claps = [
        (start, (1.7 - start) * hiss(rng.uniform(1100, 2400), 0.04, 0.001, decay=7, seed=n))
        for n, start in enumerate(rng.uniform(0.2, 1.5, 46))
    ]
    return mix([*cries, *claps])


def _yay(pitch: float, seconds: float) -> Wave:
    """Harmonics, each as loud as it is near a resonance of a mouth that opens and closes."""
    along = clock(seconds) / seconds
    sung = pitch * np.interp(along, (0, 0.2, 0.6, 1), (0.8, 1.1, 1.12, 0.85))
    sung *= 1 + 0.012 * np.sin(2 * np.pi * 6 * seconds * along + pitch)
    jaw = np.interp(along, (0, 0.15, 0.7, 1), (400, 850, 750, 450))
    tongue = np.interp(along, (0, 0.15, 0.7, 1), (3000, 2200, 2400, 2900))
    turns = 2 * np.pi * np.cumsum(sung) / RATE

    def harmonic(n: int) -> Wave:
        low, high = (1 / (1 + ((n * sung - centre) / 220) ** 2) for centre in (jaw, tongue))
        return (low + 0.4 * high) * np.sin(n * turns)

    return 0.4 * shaped(mix((0, harmonic(n)) for n in range(1, 10)), attack=0.07, decay=1.2)
