"""The programs by which each system speaks: how to learn their voices, and how to use one."""

import re
from collections.abc import Callable
from typing import NamedTuple

_TAG = r"[a-z]{2,3}(?:[-_][A-Za-z0-9]+)*"
# Apple's joke and robot voices, some of which it lists first.
_ODD_VOICE = re.compile(
    r"(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma"
    r"|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy"
    r"|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)
_ORDERS = re.compile(r"[\[\]\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")
_SYNTHESIZER = (
    "Add-Type -AssemblyName System.Speech;"
    " $speech = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
)


class Voice(NamedTuple):
    # Its language and accent, such as "es-MX".
    tag: str
    # It says what is on its standard input.
    command: tuple[str, ...]
    # For speech that goes on after its command has been ended.
    hush: tuple[str, ...] = ()


class Program(NamedTuple):
    listing: tuple[str, ...]
    # The voices in what `listing` prints, the best first.
    voices: Callable[[str], list[Voice]]


def programs(platform: str) -> list[Program]:
    """What may speak on this `sys.platform`, the favourite first."""
    if platform == "darwin":
        return [Program(("say", "-v", "?"), _apple_voices)]
    if platform == "win32":
        cultures = "$speech.GetInstalledVoices() | where Enabled | % { $_.VoiceInfo.Culture.Name }"
        return [Program((*_POWERSHELL, f"{_SYNTHESIZER} {cultures}"), _windows_voices)]
    return [
        Program(("spd-say", "--list-synthesis-voices"), _dispatcher_voices),
        Program(("espeak-ng", "--voices"), _espeak_voices),
    ]


def plain(text: str) -> str:
    """One line in which no program finds an order.

    `say` and `espeak-ng` obey what is in double square brackets, `espeak-ng` what follows a
    control character, and `spd-say` a line that starts with "!-!".
    """
    return " ".join(_ORDERS.sub(" ", text).split()).lstrip("!")


def _apple_voices(listing: str) -> list[Voice]:
    found = re.findall(rf"^(\w.*?) +({_TAG}) +#", listing, re.MULTILINE)
    usual = [(name, tag) for name, tag in found if not _ODD_VOICE.match(name)]
    return [Voice(tag, ("say", "-v", name, "-f", "-")) for name, tag in usual]


def _windows_voices(listing: str) -> list[Voice]:
    def script(tag: str) -> str:
        return (
            f"{_SYNTHESIZER} $speech.SelectVoiceByHints('NotSet', 'NotSet', 0, '{tag}');"
            " $words = [IO.StreamReader]::new([Console]::OpenStandardInput());"
            " $speech.Speak($words.ReadToEnd())"
        )

    tags = re.findall(rf"^({_TAG})\s*$", listing, re.MULTILINE)
    return [Voice(tag, (*_POWERSHELL, script(tag))) for tag in tags]


def _dispatcher_voices(listing: str) -> list[Voice]:
    tags = dict.fromkeys(re.findall(rf" ({_TAG}) +\S+ *$", listing, re.MULTILINE))
    # At its default priority, a message cuts off the one before.
    # --cancel also cuts off whatever another program is saying through it.
    return [
        Voice(tag, ("spd-say", "--pipe-mode", "--wait", "--language", tag), ("spd-say", "--cancel"))
        for tag in sorted(tags, key=len)
    ]


def _espeak_voices(listing: str) -> list[Voice]:
    found = re.findall(rf"^ *(\d+) +({_TAG}) ", listing, re.MULTILINE)
    ranked = sorted(found, key=lambda voice: int(voice[0]))
    return [Voice(tag, ("espeak-ng", "-b", "1", "-v", tag, "--stdin")) for _rank, tag in ranked]
