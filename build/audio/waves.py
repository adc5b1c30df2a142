"""What every sound is made with: pitches, envelopes, noise and mixing."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
# An instrument: it plays a pitch in hertz for some seconds.
Voice = Callable[[float, float], Wave]

RATE = 22_050


def hertz(note: str) -> float:
    """The pitch of a note such as A4, F#5 or Bb3."""
    semitones = "C D EF G A B".index(note[0]) + 12 * (int(note[-1]) - 4) - 9
    semitones += note.count("#") - note.count("b")
    return float(440 * 2 ** (semitones / 12))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(wave: Wave, attack: float = 0.004, decay: float = 5) -> Wave:
    """Rise, die away, and end on zero, so that nothing clicks."""
    along = np.linspace(0, 1, len(wave))
    rise = np.minimum(1, np.arange(len(wave)) / (attack * RATE))
    return wave * rise * np.exp(-decay * along) * np.minimum(1, 8 * (1 - along))


def glide(
    start: float, end: float, seconds: float, attack: float = 0.006, decay: float = 4
) -> Wave:
    pitch = np.geomspace(start, end, len(clock(seconds)))
    turns = 2 * np.pi * np.cumsum(pitch) / RATE
    return shaped(np.sin(turns) + 0.15 * np.sin(2 * turns), attack, decay)


def hiss(centre: float, seconds: float, attack: float, decay: float = 5, seed: int = 0) -> Wave:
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


def looped(whole: Wave, seconds: float) -> Wave:
    """What rings on past the end is heard at the start, so the loop has no seam."""
    loop, overhang = np.split(whole, [round(seconds * RATE)])
    return mix([(0, loop), (0, overhang)])


def sliding(pitch: Wave, *levels: float) -> Wave:
    """A tone that follows `pitch` from sample to sample, with harmonics at these levels."""
    turns = 2 * np.pi * np.cumsum(pitch) / RATE
    return mix((0, level * np.sin(n * turns)) for n, level in enumerate(levels, 1))
