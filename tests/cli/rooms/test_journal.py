from pathlib import Path

import pytest

from cli.rooms.journal import recover
from game.errors import PushPopError

SAMPLES = Path(__file__).parents[2] / "samples" / "rooms-v1" / "rooms" / "server-1"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"kind":"class"', '"kind":"class","bot":"nobody"', "the bot must be"),
        ('"book":"', '"book":"../', '"book"'),
        ('"pupil":"', '"pupil":"../', '"pupil"'),
        ('"code":"', '"code":"../', '"code"'),
    ],
)
def test_a_journal_with_an_unknown_bot_or_a_path_is_refused(tmp_path, old, new, cause):
    path = tmp_path / "RXKFTF.jsonl"
    path.write_text((SAMPLES / path.name).read_text().replace(old, new, 1))
    with pytest.raises(PushPopError, match=cause):
        recover(path)
