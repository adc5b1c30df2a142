import json
import os
import shutil
import subprocess
import sys
import time
import wave
from types import SimpleNamespace

import pytest

from host import desktop_speech
from host.desktop import DesktopHost
from host.events import Visibility, VoicesFound
from tests.scenes.driver import Driver

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are scripts")

REAL_ESPEAK = shutil.which("espeak-ng")
LISTINGS = {
    "say": """\
Albert              en_US    # Hello! My name is Albert.
Daniel              en_GB    # Hello! My name is Daniel.
Eddy (Spanish (Mexico)) es_MX    # ¡Hola! Me llamo Eddy.
Mónica              es_ES    # ¡Hola! Me llamo Mónica.
Paulina (Enhanced)  es_MX    # ¡Hola! Me llamo Paulina.
""",
    "powershell": "en-US\r\nes-ES\r\nes-MX\r\n",
    "spd-say": """\
                     NAME                 LANGUAGE                  VARIANT
      English (Caribbean)                   en-029                     none
        English (America)                    en-US                     none
     Spanish (Spain)+Alex                       es                     Alex
""",
    "espeak-ng": """\
Pty Language       Age/Gender VoiceName          File                 Other Languages
 5  en-029          --/M      English_(Caribbean) gmw/en-029           (en 10)
 2  en-gb           --/M      English_(Great_Britain) gmw/en               (en 2)
 5  es              --/M      Spanish_(Spain)    roa/es
 5  id              --/M      Indonesian         poz/id
""",
}
# It lists its voices, or notes what it is given and takes a long time to say it.
STAND_IN = """#!{python} -IS
import json, os, sys, time
given = " ".join(sys.argv[1:])
if "Voices" in given or given.endswith(("voices", "?")):
    sys.stdout.buffer.write({listing!r}.encode())
else:
    words = sys.stdin.buffer.read().decode()
    with open({log!r}, "a") as log:
        print(json.dumps([os.getpid(), os.path.basename(sys.argv[0]), given, words]), file=log)
    time.sleep(20 if words else 0)
"""


def until(condition):
    deadline = time.monotonic() + 15
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class Computer:
    def __init__(self, folder, monkeypatch):
        self.folder, self.log, self._patch = folder, folder / "log", monkeypatch
        self.log.touch()
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setenv("LANGUAGE", "es_MX.UTF-8")
        self.host = DesktopHost(online=True)

    def install(self, name, script=None):
        details = {"python": sys.executable, "listing": LISTINGS[name], "log": str(self.log)}
        (self.folder / name).write_text(script or STAND_IN.format(**details), encoding="utf-8")
        (self.folder / name).chmod(0o755)
        platform = {"say": "darwin", "powershell": "win32"}.get(name, "linux")
        self._patch.setattr(desktop_speech, "sys", SimpleNamespace(platform=platform))

    def with_voices(self, *names):
        for name in names:
            self.install(name)
        self.host.has_voice("en")
        assert until(self.host.poll) == [VoicesFound()]
        return self.host

    def call(self, number):
        line = until(lambda: self.log.read_text().split("\n")[:-1][number:])[0]
        pid, program, given, words = json.loads(line)
        return SimpleNamespace(pid=pid, program=program, given=given, words=words)


@pytest.fixture
def computer(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    computer = Computer(tmp_path / "bin", monkeypatch)
    yield computer
    computer.host.close()


@pytest.mark.parametrize(
    ("program", "english", "spanish"),
    [
        ("say", "-v Daniel", "-v Paulina (Enhanced)"),
        ("powershell", "'en-US'", "'es-MX'"),
        ("spd-say", "--language en-US", "--language es"),
        ("espeak-ng", "-v en-gb", "-v es"),
    ],
)
def test_each_system_speaks_in_a_fitting_voice_and_a_name_stays_text(
    computer, program, english, spanish
):
    host = computer.with_voices(program)
    assert host.has_voice("en") and host.has_voice("es") and not host.has_voice("fr")
    host.speak("Bonjour", "fr")
    host.speak("--help O'Neil; $(Ana) Ñandú 明", "en")
    first = computer.call(0)
    assert english in first.given and "Ana" not in first.given
    assert first.words == "--help O'Neil; $(Ana) Ñandú 明\n"
    host.speak("!-!Ana\n!-![[volm 0]]\x01Bo\ud83d", "es")
    second = computer.call(1)
    assert spanish in second.given and second.words == "-!Ana !-! volm 0 Bo\n"
    assert not is_running(first.pid) and is_running(second.pid)
    host.close()
    assert not is_running(second.pid)


def test_the_dispatcher_comes_first_and_is_told_to_stop(computer):
    host = computer.with_voices("spd-say", "espeak-ng")
    host.speak("Halo", "id")
    assert computer.call(0).program == "espeak-ng"
    host.speak("Hello", "en")
    assert computer.call(1).program == "spd-say"
    host.close()
    assert computer.call(2).given == "--cancel"


def test_a_broken_program_is_passed_over_and_a_lost_one_means_silence(computer, caplog):
    computer.install("spd-say", "#!/bin/sh\nexit 1")
    host = computer.with_voices("espeak-ng")
    (computer.folder / "espeak-ng").unlink()
    host.speak("Hello", "en")
    until(lambda: "Could not read aloud" in caplog.text)
    computer.install("espeak-ng")
    host.speak("Again", "en")
    assert computer.call(0).words == "Again\n"


def test_nobody_waits_for_the_list_of_voices(computer):
    gate = computer.folder / "gate"
    os.mkfifo(gate)
    computer.install("espeak-ng", f"#!/bin/sh\nread line < '{gate}'; echo ' 5  id  --/M'")
    assert not computer.host.has_voice("id")
    gate.write_text("\n")
    until(lambda: computer.host.has_voice("id"))


def test_a_host_that_is_not_online_starts_no_process(computer, monkeypatch):
    computer.install("espeak-ng")
    monkeypatch.delattr(desktop_speech, "Thread")
    monkeypatch.delattr(subprocess, "Popen")
    host = DesktopHost()
    host.speak("Hello", "en")
    host.stop_speaking()
    assert not host.has_voice("en")
    host.close()


def test_the_title_offers_the_voice_once_it_is_found_and_hiding_stops_it(computer, monkeypatch):
    computer.install("espeak-ng")
    game = Driver(host=computer.host, taught=False, language="en")

    def is_offered():
        game.loop.step(0.01)
        return game.loop.ui.control("read_aloud")

    until(is_offered)
    game.walk("read_aloud")
    said = computer.call(0)
    assert said.words.startswith("I will read to you.")
    monkeypatch.setattr(computer.host, "poll", lambda: [Visibility(False)])
    game.loop.step(0.01)
    until(lambda: not is_running(said.pid))


@pytest.mark.skipif(not REAL_ESPEAK, reason="espeak-ng is not installed")
@pytest.mark.parametrize("language", ["en", "es", "id"])
def test_the_real_espeak_speaks(computer, language):
    sound, done = computer.folder / "said.wav", computer.folder / "done"
    script = f"#!/bin/sh\n'{REAL_ESPEAK}' -w '{sound}' \"$@\" && [ $# -gt 1 ] && : > '{done}'; :"
    computer.install("espeak-ng", script)
    computer.with_voices().speak("--version Ñandú, 7 + 12", language)
    until(done.exists)
    with wave.open(str(sound)) as said:
        assert 1 < said.getnframes() / said.getframerate() < 6
        assert len(set(said.readframes(said.getnframes()))) > 200
