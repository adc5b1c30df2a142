"""The instruments that the effects and the music share."""

import numpy as np

from build.audio.waves import RATE, Voice, Wave, clock, hertz, mix, shaped

# Balinese instruments come in pairs tuned a few hertz apart, which makes their sound shimmer.
SHIMMER = 6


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
