"""The size of forty players after a school year, and a save’s processor time then and at first."""

import argparse
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import process_time

from host.file_storage import FileStorage
from host.saves import Saves
from tests.game.progress.pupils import after_a_school_year, history
from tests.host.saves.storages import GAME_OF_3_KB, MemoryStorage, learnt_habits, one_answer

PLAYERS, SAVES = 40, 500


def device(storage, pupil, players):
    saves, habits = Saves(storage), learnt_habits()
    for _ in range(players):
        player = saves.add_player(pupil.name)
        saves.save_game(
            player.id, GAME_OF_3_KB, lambda new: replace(pupil, id=new.id, habits=habits)
        )
    return saves, player.id


def compare(label, first_storage, later_storage):
    devices = (
        device(first_storage, next(history(1)), 1),
        device(later_storage, after_a_school_year(), PLAYERS),
    )
    seconds = ([], [])
    # By turns, so that both meet the same load.
    for _ in range(SAVES):
        for (saves, player_id), times in zip(devices, seconds, strict=True):
            started = process_time()
            saves.save_game(player_id, GAME_OF_3_KB, one_answer)
            times.append(process_time() - started)
    first, later = (1000 * median(times) for times in seconds)
    print(f"{label}: day one {first:.2f} ms, after a year {later:.2f} ms, ×{later / first:.2f}")


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    year = MemoryStorage()
    compare("a save to memory", MemoryStorage(), year)
    with tempfile.TemporaryDirectory() as folder:
        compare("a save to files", FileStorage(Path(folder, "a")), FileStorage(Path(folder, "b")))
    print(f"{PLAYERS} players after a year: {year.utf16_bytes() / 1e6:.2f} MB as UTF-16")
    return 0 if year.utf16_bytes() <= 5e6 else 1


if __name__ == "__main__":
    sys.exit(main())
