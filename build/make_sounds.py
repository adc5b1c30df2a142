"""Synthesises the sounds into sounds/audio: all, or those named. Needs the `assets` extra."""

import sys

import numpy as np
import soundfile

from build.audio.effects import effects
from build.audio.music import gamelan, music
from build.audio.waves import RATE
from sounds.cues import AUDIO, Music


def main() -> None:
    AUDIO.mkdir(exist_ok=True)
    files = {cue.path: sound for cue, sound in effects().items()}
    files |= {Music.PUSHPOP.path: (0.22, music()), Music.GAMELAN.path: (0.22, gamelan())}
    files = {path: files[path] for path in files if path.stem in (sys.argv[1:] or [path.stem])}
    for path, (peak, wave) in files.items():
        scaled = wave * peak / np.abs(wave).max()
        with soundfile.SoundFile(path, "w", RATE, 1, compression_level=0.8) as file:
            # The Vorbis encoder overflows its stack when given a long wave at once.
            for block in np.array_split(scaled, len(scaled) // RATE + 1):
                file.write(block)
    print(f"{len(files)} files, {sum(path.stat().st_size for path in files):,} bytes")


if __name__ == "__main__":
    main()
