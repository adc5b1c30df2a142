import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from game.progress.player import Count
from host import file_storage
from host.file_storage import FileStorage
from host.saves import Notice, Saves, Trouble
from host.storage import StorageError
from tests.host.saves.storages import one_answer

ANSWER_100_TIMES = """
import sys
from host.file_storage import FileStorage
from host.saves import Saves
from tests.host.saves.storages import one_answer
saves = Saves(FileStorage())
print(flush=True)
sys.stdin.readline()
for _ in range(100):
    saves.change_player(sys.argv[1], one_answer)
sys.exit(not saves.flush())
"""


def test_texts_are_files_under_the_home_folder(home):
    storage = FileStorage()
    assert (storage.names(), storage.read("a")) == ([], None)
    storage.write("a.copy", "李\r\n")
    storage.write("b", "")
    storage.delete("b")
    storage.delete("b")
    assert (storage.names(), storage.read("a.copy")) == (["a.copy"], "李\r\n")
    assert (home / "saves" / "a.copy.json").is_file()
    with pytest.raises(StorageError, match="not a name"):
        storage.write("../a", "")


def test_bytes_that_are_not_text_are_kept_aside_as_they_were():
    storage = FileStorage()
    player = Saves(storage).current_player()
    (storage.folder / f"player-{player.id}.json").write_bytes(b"\xff\x00\xfe")
    assert Saves(storage).players() == [player]
    assert [path.read_bytes() for path in storage.folder.glob("damaged.*")] == [b"\xff\x00\xfe"]


def test_a_folder_that_cannot_be_made_gives_one_warning(tmp_path):
    (tmp_path / "file").touch()
    saves = Saves(FileStorage(tmp_path / "file" / "saves"))
    assert saves.change_player(saves.current_player().id, one_answer).coins == 2
    assert saves.take_notices() == [Notice(Trouble.NOT_SAVING)]


def test_a_window_that_hangs_on_to_the_lock_does_not_stop_play(monkeypatch):
    monkeypatch.setattr(file_storage, "_PATIENCE_SECONDS", 0.01)
    player, saves = Saves(FileStorage()).current_player(), Saves(FileStorage())
    with FileStorage().lock():
        assert saves.change_player(player.id, one_answer).coins == 2
    assert saves.take_notices() == [Notice(Trouble.NOT_SAVING)]
    assert saves.flush()
    assert Saves(FileStorage()).player(player.id).coins == 2


def test_two_processes_saving_at_once_lose_nothing():
    player = Saves(FileStorage()).current_player()
    windows = [
        subprocess.Popen(
            [sys.executable, "-c", ANSWER_100_TIMES, player.id],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        for _ in range(2)
    ]
    for window in windows:
        window.stdout.readline()
    for window in windows:
        window.stdin.close()
        window.stdout.close()
    assert [window.wait(60) for window in windows] == [0, 0]
    assert Saves(FileStorage()).player(player.id).count(Count.ANSWERS) == 200


def answer_until_killed(player_id, trick, pipe):
    """Writes a byte when it is ready, and one more after each save."""
    try:
        saves = Saves(FileStorage())
        while True:
            os.write(pipe, b".")
            trick += 1
            saves.save_game(player_id, {"trick": trick}, one_answer)
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_500_kills_lose_only_the_action_under_way():
    storage, rng, trick = FileStorage(), Random(1), 0
    player_id = Saves(storage).current_player().id
    started = time.monotonic()
    for _ in range(10):
        Saves(storage).save_game(player_id, {"trick": 0})
    one_save, torn = (time.monotonic() - started) / 10, 0
    for _ in range(500):
        reader, writer = os.pipe()
        child = os.fork()
        if child == 0:
            answer_until_killed(player_id, trick, writer)
        os.close(writer)
        with os.fdopen(reader, "rb", buffering=0) as pipe:
            pipe.read(1)
            time.sleep(rng.uniform(0, 4 * one_save))
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            acknowledged = trick + len(pipe.read())
        torn += (storage.folder / "draft.tmp").exists()
        saves = Saves(storage)
        trick = saves.game(player_id)["trick"]
        assert trick in (acknowledged, acknowledged + 1)
        assert saves.player(player_id).count(Count.ANSWERS) == trick
        assert saves.take_notices() == []
    assert torn > 0, "no kill fell within a write"
    assert storage.names() == [f"player-{player_id}", f"player-{player_id}.copy"]
