"""The size of a full device after a school year, and a save’s processor time then and at first."""

import argparse
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import process_time

from game.classroom.book import Book, with_pupils
from game.maths.attempt import Attempt
from game.maths.topics import TOPICS
from game.progress.exercise import Exercise, Settled
from host.file_storage import FileStorage
from host.saves import MAX_PLAYERS, Saves
from host.saves.classbook import CLASS_BOOK
from tests.game.classroom.roster.classes import largest_list
from tests.game.progress.pupils import FIRST_DAY, history, on_three_devices
from tests.host.saves.storages import GAME_OF_3_KB, MemoryStorage, learnt_habits

SAVES = 500
TIMES = TOPICS["times-all"]
ANSWER = Settled(Exercise.of(TIMES, TIMES.sums[50]), Attempt(), FIRST_DAY, 3)


def device(storage, pupil, players):
    saves, habits = Saves(storage), learnt_habits()
    for _ in range(players):
        player = saves.add_player(pupil.name)
        saves.save_game(
            player.id, GAME_OF_3_KB, lambda new: replace(pupil, id=new.id, habits=habits)
        )
    return saves, player.id


def compare(label, pupil, first_storage, later_storage):
    devices = (
        device(first_storage, next(history(1)), 1),
        device(later_storage, pupil, MAX_PLAYERS),
    )
    seconds = ([], [])
    # By turns, so that both meet the same load.
    for _ in range(SAVES):
        for (saves, player_id), times in zip(devices, seconds, strict=True):
            started = process_time()
            saves.save_game(player_id, GAME_OF_3_KB, ANSWER.record)
            times.append(process_time() - started)
    first, later = (1000 * median(times) for times in seconds)
    print(f"{label}: day one {first:.2f} ms, after a year {later:.2f} ms, ×{later / first:.2f}")


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    year, pupil = MemoryStorage(), on_three_devices()
    compare("a save to memory", pupil, MemoryStorage(), year)
    with tempfile.TemporaryDirectory() as folder:
        compare("a save to files", pupil, *(FileStorage(Path(folder, name)) for name in "ab"))
    print(f"each player: {len(pupil.facts)} facts, {len(pupil.misses)} misses")
    print(f"{MAX_PLAYERS} players after a year: {year.utf16_bytes() / 1e6:.2f} MB as UTF-16")
    full_list = CLASS_BOOK.seal(with_pupils(Book(), largest_list()))
    year.texts |= dict.fromkeys(("class", "class.copy"), full_list)
    print(f"with a full class list: {year.utf16_bytes() / 1e6:.2f} MB")
    return 0 if year.utf16_bytes() <= 5e6 else 1


if __name__ == "__main__":
    sys.exit(main())
