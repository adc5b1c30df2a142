"""A new stored field is one line and one migration. This makes that change to a copy of game/."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.errors import NewerError
from host.saves.formats import DEVICE, PLAYER_SAVE

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests" / "samples"
NEXT_RELEASE = """
import json, sys
from dataclasses import replace
from pathlib import Path
from game.core.codec import decode
from game.progress.player import Player
from host.saves.formats import DEVICE, PLAYER_EXPORT, PLAYER_SAVE

def sample(name):
    return Path(sys.argv[1], name).read_text(encoding="utf-8")

device = DEVICE.open(sample("saves-v1/device.json"))
save = PLAYER_SAVE.open(sample("saves-v1/player-0123456789ab.json"))
exported = PLAYER_EXPORT.open(sample("player-v2.pushpop.json"))
journal = json.loads(sample("rooms-v1/rooms/server-1/RXKFTF.jsonl").splitlines()[0])
enrolled = decode(Player, journal["pupils"][0]["player"])
migrated = [each.fresh for each in (device.settings, save.player, exported, enrolled)]

device_text = DEVICE.seal(device._replace(settings=replace(device.settings, fresh=9)))
save_text = PLAYER_SAVE.seal(save._replace(player=replace(save.player, fresh=9)))
kept = [DEVICE.open(device_text).settings.fresh, PLAYER_SAVE.open(save_text).player.fresh]
print(json.dumps({"migrated": migrated, "kept": kept, "device": device_text, "save": save_text}))
"""


def add_field(path, name):
    """`fresh` is 1 in a new value, and 5 in one that was stored without it."""
    head = rf"\)\n(@dataclass\(frozen=True\)\nclass {name}:\n.*?)(\n    def )"
    source, changes = re.subn(
        rf"(@stored\([^\n]*?){head}",
        lambda found: (
            f"{found[1]}{'' if found[1].endswith('(') else ', '}adding(fresh=5))\n"
            f"{found[2]}    fresh: int = 1\n{found[3]}"
        ),
        path.read_text(encoding="utf-8"),
        flags=re.DOTALL,
    )
    assert changes == 1
    path.write_text(f"from game.core.codec import adding\n{source}", encoding="utf-8")


def test_a_player_and_the_settings_each_gain_a_field(tmp_path):
    for package in ("game", "host"):
        shutil.copytree(ROOT / package, tmp_path / package)
    add_field(tmp_path / "game" / "progress" / "player.py", "Player")
    add_field(tmp_path / "game" / "settings.py", "Settings")
    command = [sys.executable, "-c", NEXT_RELEASE, SAMPLES]
    result = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert result["migrated"] == [5, 5, 5, 5]
    assert result["kept"] == [9, 9]
    # To this release, what the next one writes is newer and not damaged.
    for form in (DEVICE, PLAYER_SAVE):
        with pytest.raises(NewerError):
            form.open(result[form.name])
