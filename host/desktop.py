"""Linux, macOS and Windows."""

import asyncio
import locale
import os
import subprocess
import sys
import webbrowser
from collections import deque
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from threading import Thread
from time import perf_counter

from platformdirs import user_downloads_path

from host.base import MAX_FILE_BYTES, Host
from host.desktop_pdf import ChildPdf, place_of
from host.desktop_server import DesktopServer
from host.desktop_socket import DesktopSocket
from host.desktop_speech import DesktopSpeech
from host.events import Event, FileGiven, VoicesFound
from host.file_storage import FileStorage
from host.heap import keep_pictures_off_the_heap
from host.pdfs import PdfJob
from host.sockets import Socket
from host.storage import StorageError
from host.tolerating import Tolerating

_BUSY_FRAME, _IDLE_FRAME = 1 / 60, 1 / 30


class DesktopHost(Host):
    """The host on a computer. Files go through the Downloads folder: SDL has no file dialog."""

    own_server: DesktopServer | None = None

    def __init__(self, downloads: Path | None = None, online: bool = False) -> None:
        """Unless `online`, it opens no socket and starts no process, whatever is pressed."""
        keep_pictures_off_the_heap()
        self.can_serve = self._online = online
        self.storage = FileStorage()
        self._downloads = downloads or user_downloads_path()
        # A thread adds to it too.
        self._events: deque[Event] = deque()
        self._speech: DesktopSpeech | None = None
        self._pdfs: list[ChildPdf] = []
        self._frame_began = perf_counter()

    async def next_frame(self, busy: bool) -> None:
        due = self._frame_began + (_BUSY_FRAME if busy else _IDLE_FRAME)
        await asyncio.sleep(max(0, due - perf_counter()))
        self._frame_began = max(due, perf_counter() - _BUSY_FRAME)

    def poll(self) -> list[Event]:
        return [self._events.popleft() for _ in range(len(self._events))]

    def close(self) -> None:
        """Call it when the game ends, or the voice would finish its sentence."""
        if self._speech:
            self._speech.close()

    def has_voice(self, language: str) -> bool:
        """False until the voices are found, which the first call sets going."""
        if self._online and not self._speech:
            self._speech = DesktopSpeech(self.languages, lambda: self._events.append(VoicesFound()))
        return bool(self._speech and self._speech.has_voice(language))

    def speak(self, text: str, language: str) -> None:
        if self._speech:
            self._speech.speak(text, language)

    def stop_speaking(self) -> None:
        if self._speech:
            self._speech.stop()

    def languages(self) -> list[str]:
        names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        tags = [tag for name in names for tag in os.environ.get(name, "").split(":") if tag]
        return tags or _desktop_languages()

    def save_file(self, name: str, text: str) -> str:
        return place_of(self._write(name, text))

    def print_page(self, html: str, name: str = "pushpop.html") -> str:
        path = self._write(name, html)
        if self._online:
            # In a thread, as some systems wait for the browser to close.
            Thread(target=webbrowser.open, args=[path.absolute().as_uri()], daemon=True).start()
        return place_of(path)

    def _write(self, name: str, text: str) -> Path:
        try:
            self._downloads.mkdir(parents=True, exist_ok=True)
            path = self._free_path(name)
            path.write_bytes(text.encode())
        except OSError as error:
            raise StorageError(f"cannot write in {self._downloads}: {error.strerror}") from error
        return path

    def make_pdf(self, name: str, command: Sequence[str]) -> PdfJob:
        if not self._online:
            raise StorageError("this host starts no process")
        try:
            pdf = ChildPdf(command, self._free_path(name))
        except OSError as error:
            raise StorageError(f"cannot write in {self._downloads}: {error.strerror}") from error
        self._pdfs = [*(each for each in self._pdfs if each.poll() is None), pdf]
        return pdf

    def _free_path(self, name: str) -> Path:
        promised = {pdf.path for pdf in self._pdfs if pdf.poll() is None}
        stem, suffix = Path(name).stem, Path(name).suffix
        names = (name if copy == 1 else f"{stem} ({copy}){suffix}" for copy in count(1))
        paths = (self._downloads / each for each in names)
        return next(path for path in paths if path not in promised and not path.exists())

    def nearby_files(self, suffix: str) -> list[str]:
        with Tolerating(OSError, to=f"list {self._downloads}"):
            paths = [path for path in self._downloads.glob(f"*{suffix}") if path.is_file()]
            return [path.name for path in sorted(paths, key=lambda path: -path.stat().st_mtime)]
        return []

    def ask_for_file(self, name: str | None = None) -> None:
        """`name` may also be the whole path of a dropped file."""
        path, data = self._downloads / (name or ""), None
        with Tolerating(OSError, to=f"read {path}"):
            if path.is_file() and path.stat().st_size <= MAX_FILE_BYTES:
                data = path.read_bytes()
        self._events.append(FileGiven(path.name, data))

    def open_socket(self, address: str) -> Socket:
        return DesktopSocket(address) if self._online else super().open_socket(address)

    def serve(self, to_network: bool) -> None:
        running, address = self.own_server, "0.0.0.0" if to_network else "127.0.0.1"
        # A server with no site may get its runtime at a second try.
        if running and (running.host != address or running.has_site is False):
            running.stop()
        if self._online and (running is None or running.stopped):
            self.own_server = DesktopServer(address)


def _desktop_languages() -> list[str]:
    """The system's languages, for Windows and a macOS app, which set no language variables."""
    if sys.platform == "win32":
        import ctypes

        language = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return [locale.windows_locale.get(language, "")]
    if sys.platform == "darwin":
        with Tolerating(OSError, subprocess.SubprocessError, to="learn the system's language"):
            command = ["defaults", "read", "-g", "AppleLocale"]
            return [subprocess.check_output(command, text=True, timeout=2).strip()]
    return [locale.getlocale()[0] or ""]
