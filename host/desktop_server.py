"""`pushpop serve` as a child of the desktop game. Poll it once a frame."""

import json
import subprocess
import sys
import threading
from enum import Enum
from pathlib import Path
from queue import Empty, SimpleQueue

from host.tolerating import Tolerating

START = "import sys; sys.path[0] = sys.argv.pop(1); from cli.main import main; sys.exit(main())"


class ServerState(Enum):
    STARTING = "starting"
    READY = "ready"
    # `why` has the cause.
    STOPPED = "stopped"


class DesktopServer:
    """A room server in a child process. It ends on `stop`, or whenever this process ends."""

    def __init__(self, host: str, port: int = 8000) -> None:
        """A `host` of 0.0.0.0 lets other devices in. If the port is busy, a later one is used."""
        self.host, self.state = host, ServerState.STARTING
        # For this computer's own client, and for other devices: None without a network.
        self.local_address = ""
        self.address: str | None = None
        # Whether browsers can join too. None while the site is being built.
        self.has_site: bool | None = None
        # In English: why it has stopped, or why it has no site.
        self.why = ""
        # None ends the queue.
        self._lines: SimpleQueue[bytes | None] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        folder = str(Path(__file__).parents[1])
        arguments = ["serve", "--child", "--host", host, "--port", str(port)]
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-c", START, folder, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            self.state, self.why = ServerState.STOPPED, str(error)
        else:
            threading.Thread(target=self._read, args=[self._process], daemon=True).start()

    @property
    def stopped(self) -> bool:
        return self.state is ServerState.STOPPED

    def poll(self) -> bool:
        """Returns whether anything has changed."""
        try:
            line = self._lines.get_nowait()
        except Empty:
            return False
        if line is None:
            self.stop()
            return True
        with Tolerating(ValueError, KeyError, TypeError, to="read the room server's report"):
            report = json.loads(line)
            self.why = report.get("why", "")
            if report["event"] == "ready" and self.state is ServerState.STARTING:
                self.local_address, self.address = report["local"], report["address"]
                self.state = ServerState.READY
            elif report["event"] == "site":
                self.has_site = not self.why
        return True

    def stop(self) -> None:
        """Ends the server. Its rooms come back when one next starts."""
        self.state = ServerState.STOPPED
        if self._process and self._process.stdin:
            self._process.stdin.close()

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        if process.stdout:
            with process.stdout:
                for line in process.stdout:
                    self._lines.put(line)
        process.wait()
        self._lines.put(None)
