"""Reading aloud on a computer. Threads start the system's programs, so that no frame waits."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from threading import Thread

from host.speech_programs import Voice, plain, programs
from host.tolerating import Tolerating

_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_LISTING_SECONDS, _HUSHING_SECONDS = 15, 2
# The smallest pipe holds this much, so a program that never reads holds nobody up.
_MOST_BYTES = 4000
_FAILURES = (OSError, subprocess.SubprocessError)


class DesktopSpeech:
    def __init__(self, accents: Callable[[], list[str]], found: Callable[[], None]) -> None:
        """`accents` gives the system's languages. A thread calls `found` if there are voices."""
        self._voices: dict[str, Voice] = {}
        # Words to say, or None for silence.
        self._orders: SimpleQueue[tuple[Voice, str] | None] = SimpleQueue()
        self._is_open = True
        self._speaking: tuple[Voice, subprocess.Popen[bytes]] | None = None
        self._speaker = Thread(target=self._follow_orders, daemon=True)
        self._speaker.start()
        Thread(target=self._find_voices, args=[accents, found], daemon=True).start()

    def has_voice(self, language: str) -> bool:
        return _parts(language)[0] in self._voices

    def speak(self, text: str, language: str) -> None:
        """Cuts off what is being said."""
        if self._is_open and (voice := self._voices.get(_parts(language)[0])):
            self._orders.put((voice, text))

    def stop(self) -> None:
        self._orders.put(None)

    def close(self) -> None:
        """Stops for good, and waits for the silence."""
        self._is_open = False
        self.stop()
        self._speaker.join(2 * _HUSHING_SECONDS)

    def _find_voices(self, accents: Callable[[], list[str]], found: Callable[[], None]) -> None:
        own = [_parts(tag) for tag in accents()]
        chosen: dict[str, Voice] = {}
        for listing, voices_in in programs(sys.platform):
            if shutil.which(listing[0]):
                with Tolerating(*_FAILURES, to=f"list the voices of {listing[0]}"):
                    voices = voices_in(_output(listing, _LISTING_SECONDS))
                    voices.sort(key=lambda voice: _parts(voice.tag) not in own)
                    for voice in voices:
                        chosen.setdefault(_parts(voice.tag)[0], voice)
        self._voices = chosen
        if chosen:
            found()

    def _follow_orders(self) -> None:
        while self._is_open or self._speaking:
            order = self._orders.get()
            while not self._orders.empty():
                order = self._orders.get()
            with Tolerating(*_FAILURES, to="read aloud"):
                self._cut_off(for_silence=order is None)
                if order:
                    self._say(*order)

    def _cut_off(self, for_silence: bool) -> None:
        if self._speaking:
            (voice, process), self._speaking = self._speaking, None
            if process.poll() is None:
                process.kill()
                process.wait()
                if for_silence and voice.hush:
                    _output(voice.hush, _HUSHING_SECONDS)

    def _say(self, voice: Voice, text: str) -> None:
        process = subprocess.Popen(
            voice.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=_NO_WINDOW,
        )
        self._speaking = voice, process
        assert process.stdin
        with process.stdin as words:
            words.write(plain(text).encode()[:_MOST_BYTES] + b"\n")


def _parts(tag: str) -> list[str]:
    """The language and the country, of "es-MX" and "es_MX.UTF-8" alike."""
    return re.split("[-_.@]", tag.lower())[:2]


def _output(command: Sequence[str], seconds: float) -> str:
    return subprocess.check_output(
        command,
        stdin=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        timeout=seconds,
        creationflags=_NO_WINDOW,
    ).decode(errors="replace")
