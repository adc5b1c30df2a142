"""Synthesises the sounds into sounds/audio: all, or those named. Needs the `assets` extra."""

import argparse
from pathlib import Path

import numpy as np
import soundfile

from build.audio.effects import effects
from build.audio.gamelan import gamelan
from build.audio.music import played
from build.audio.scores import PIECES
from build.audio.waves import RATE, Wave
from sounds.cues import AUDIO, Cue, Music

# The root mean square of every piece, so that the volume holds from world to world.
_MUSIC_LEVEL = 0.0286
# The worlds' instruments have little above half of this, which saves a third of the bytes.
_WORLD_RATE = 8820


def levelled(wave: Wave) -> Wave:
    return wave * _MUSIC_LEVEL / float(wave.std())


def resampled(loop: Wave, rate: int) -> Wave:
    return np.fft.irfft(np.fft.rfft(loop), round(len(loop) * rate / RATE))


def write(path: Path, wave: Wave, rate: int = RATE, compression: float = 0.8) -> None:
    with soundfile.SoundFile(path, "w", rate, 1, compression_level=compression) as file:
        # The Vorbis encoder overflows its stack when given a long wave at once.
        for block in np.array_split(wave, len(wave) // rate + 1):
            file.write(block)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="files without their suffix, such as pop")
    known = [each.value for each in (*Cue, *Music)]
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error(f"no such sound: {', '.join(unknown)}")
    for cue, (peak, wave) in effects().items():
        if cue.value in names:
            write(cue.path, wave * peak / np.abs(wave).max())
    for music, piece in PIECES.items():
        if music.value in names:
            write(music.path, levelled(resampled(played(piece), _WORLD_RATE)), _WORLD_RATE, 1)
    if Music.GAMELAN.value in names:
        write(Music.GAMELAN.path, levelled(gamelan()))
    print(f"{sum(path.stat().st_size for path in AUDIO.iterdir()):,} bytes in all")


if __name__ == "__main__":
    main()
