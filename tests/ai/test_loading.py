import sys
from random import Random

import pytest

from ai.errors import BotError
from ai.pushpop.catalog import load_bot

BOT = """
from __future__ import annotations
from dataclasses import dataclass

@dataclass
class Bold:
    rng: object
    def throw(self, view): return view.hand[-1]
    def choose(self, view): return view.moves[0]

class Half:
    def throw(self, view): return view.hand[-1]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "bot.py").write_text(BOT)
    (tmp_path / "bare.py").write_text("class Bare:\n    throw = choose = print")
    (tmp_path / "typo.py").write_text("\nclass Bold\n")
    (tmp_path / "quits.py").write_text("import sys\nsys.exit(3)")
    (tmp_path / "folder.py").mkdir()
    return tmp_path


# On Windows the first colon is the drive's. Elsewhere a name with a colon stands in for it.
@pytest.mark.parametrize(
    "name", ["random.py", "my bot.py", "é.py" if sys.platform == "win32" else "C:é.py"]
)
def test_a_dataclass_loads_from_any_path_as_notepad_saves_it(folder, name):
    (folder / name).write_text(BOT, encoding="utf-8-sig", newline="\r\n")
    rng = Random(0)
    assert load_bot(f"{folder / name}:Bold")(rng).rng is rng
    assert sys.modules["random"].Random is Random


def test_a_bot_can_import_the_file_beside_it(folder):
    (folder / "shared_tactics.py").write_text(BOT)
    (folder / "heir.py").write_text("from shared_tactics import Bold\nclass Heir(Bold): pass")
    assert load_bot("heir.py:Heir").__name__ == "Heir"


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("level0", "no bot is called 'level0': choose from level1"),
        ("bot.py", "bot.py:ClassName"),
        ("bot.py:", "bot.py:ClassName"),
        (r"C:\bots\bot.py", r"C:\\bots\\bot.py:ClassName"),
        ("gone.py:Bold", "cannot read gone.py: No such file"),
        ("folder.py:Bold", "cannot read folder.py"),
        ("bot.py:bold", "no class 'bold': it has Bold, Half"),
        ("bot.py:Half", "needs a method choose"),
        ("bare.py:Bare", "needs a method __init__"),
        ("typo.py:Bold", "SyntaxError.*line 2"),
        ("quits.py:Bold", "SystemExit: 3.*line 2"),
    ],
)
def test_each_mistake_is_named(spec, message):
    with pytest.raises(BotError, match=message):
        load_bot(spec)
