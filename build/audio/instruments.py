"""The instruments that the effects and the music share."""

import numpy as np

from build.audio.waves import RATE, Voice, Wave, clock, glide, hertz, hiss, mix, shaped, sliding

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


def held(attack: float, vibrato: float, *levels: float) -> Voice:
    """A blown or bowed instrument, with harmonics at these levels. Its vibrato comes in late."""

    def voice(pitch: float, seconds: float) -> Wave:
        time = clock(seconds)
        waver = vibrato * np.minimum(1, time / 0.6) * np.sin(2 * np.pi * 5 * time)
        return shaped(sliding(pitch * (1 + waver), *levels), attack, decay=0.8)

    return voice


flute = held(0.06, 0.004, 1, 0.2, 0.06)
whistle = held(0.08, 0.008, 1, 0.03)
pan_pipes = held(0.04, 0.002, 1, 0, 0.2, 0, 0.04)
suling = held(0.1, 0.009, 1, 0.3, 0.12)
strings = held(0.9, 0, 1, 0.35, 0.12)
theremin = held(0.25, 0.007, 1, 0.1)
steel_pan = struck((1, 1, 4), (2, 0.7, 4), (3, 0.25, 7), (4, 0.08, 10))
guitar = struck((1, 1, 3), (2, 0.7, 4), (3, 0.45, 6), (4, 0.2, 8), (5, 0.12, 11))
kalimba = struck((1, 1, 5), (5.9, 0.1, 30))
bamboo = struck((1, 1, 7), (3, 0.3, 14))
music_box = struck((1, 1, 4), (2, 0.12, 5), (4, 0.1, 12))
blip = struck((1, 1, 6), (3, 0.08, 8))
woodblock = struck((1, 1, 12), (2.3, 0.3, 20))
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


def drum(pitch: float, seconds: float) -> Wave:
    """A hand drum, whose skin slackens as it sounds."""
    return glide(1.25 * pitch, pitch, seconds, decay=7)


def surf(pitch: float, seconds: float) -> Wave:
    return hiss(pitch, seconds, attack=0.4 * seconds, decay=2)
