"""The examples in docs/bots.md work as printed."""

import re
from pathlib import Path

from tests.cli.command import pushpop

PAGE = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_bot_plays(tmp_path):
    (tmp_path / "bold.py").write_text(examples("python")[0])
    result = pushpop(*examples("sh")[0].split()[1:], cwd=tmp_path)
    assert result.returncode == 0 and "bold.py:Bold" in result.stdout


def test_the_record_is_legal(tmp_path):
    [record] = [example for example in examples("json") if '"hands"' in example]
    (tmp_path / "game.json").write_text(record)
    assert "by reaching the goal" in pushpop("replay", tmp_path / "game.json", "--check").stdout
