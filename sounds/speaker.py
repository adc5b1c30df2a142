"""Plays cues and music. With no audio device, or a file that will not load, it is silent.

Music is streamed, so no piece is ever decoded whole.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from sounds.cues import Cue, Music

_log = logging.getLogger(__name__)

# A pygame built without its mixer raises NotImplementedError.
_AUDIO_ERRORS = (pygame.error, OSError, NotImplementedError)
_CHANNELS = 16


@contextmanager
def _logging_failure() -> Iterator[None]:
    """The game goes on without the sound. It is no warning, as many computers have no device."""
    try:
        yield
    except _AUDIO_ERRORS as error:
        _log.info("No sound: %s", error)


class Speaker:
    def __init__(self) -> None:
        self._started = False
        self._open = False
        self._paused = False
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._music = Music.MEADOW
        self._music_begun = False
        # None stands for a cue that failed to load, so that it is tried only once.
        self._sounds: dict[Cue, pygame.mixer.Sound | None] = {}

    def start(self) -> None:
        """Open the device, once. Browsers allow this only after a tap."""
        if self._started:
            return
        self._started = True
        with _logging_failure():
            pygame.mixer.init()
            pygame.mixer.set_num_channels(_CHANNELS)
            self._open = True
        self._update_music()

    def play(self, cue: Cue) -> None:
        if self._open and not self._paused and self._effects_volume:
            with _logging_failure():
                if sound := self._sound(cue):
                    sound.set_volume(self._effects_volume)
                    sound.play()

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each from 0 (off) to 1."""
        self._effects_volume = min(max(effects, 0.0), 1.0)
        self._music_volume = min(max(music, 0.0), 1.0)
        self._update_music()

    def choose_music(self, music: Music) -> None:
        """Play this piece. It is cheap to call on every frame: the one that is playing plays on."""
        if music is not self._music:
            if self._music_begun:
                with _logging_failure():
                    pygame.mixer.music.stop()
            self._music, self._music_begun = music, False
            self._update_music()

    def pause(self) -> None:
        """Fall silent until `resume`, as when the window is hidden."""
        self._paused = True
        if self._open:
            with _logging_failure():
                pygame.mixer.stop()
        self._update_music()

    def resume(self) -> None:
        self._paused = False
        self._update_music()

    def warm(self) -> bool:
        """Load one more cue ahead of its first use. False if there was nothing to do."""
        if not self._open or len(self._sounds) == len(Cue):
            return False
        self._sound(next(cue for cue in Cue if cue not in self._sounds))
        return True

    def _sound(self, cue: Cue) -> pygame.mixer.Sound | None:
        if cue not in self._sounds:
            self._sounds[cue] = None
            with _logging_failure():
                self._sounds[cue] = pygame.mixer.Sound(str(cue.path))
        return self._sounds[cue]

    def _update_music(self) -> None:
        """Start, pause or resume the music. Music that nobody can hear is not decoded."""
        if not self._open:
            return
        with _logging_failure():
            music = pygame.mixer.music
            if self._paused or not self._music_volume:
                if self._music_begun:
                    music.pause()
            elif self._music_begun:
                music.set_volume(self._music_volume)
                music.unpause()
            else:
                self._music_begun = True
                music.load(str(self._music.path))
                music.set_volume(self._music_volume)
                music.play(loops=-1)
