"""How long a player only watches, for each trick at normal speed: python -m tests.benchmarks.pace

The time is the game's own, so it is the same on any machine. It runs from the first deal to the
last move, and counts every frame on which the table offers nothing to answer.
"""

import os
import tempfile
from collections import Counter

from tests.scenes.driver import Driver

GAMES = 5
ALWAYS_THERE = {"pause", "thrown"}
ENDINGS = ("pop", "finale", "chest", "chest-open")


def seconds_watched(game):
    """By step, over one game, and the number of its tricks."""
    seconds = Counter()

    def watch(game):
        if game.step and game.where not in ENDINGS and set(game.ids) <= ALWAYS_THERE:
            seconds[game.where] += game.frame

    game.watchers[:] = [watch]
    return seconds, game.finish().trick


def report(name, games):
    seconds, tricks = sum((each for each, _ in games), Counter()), sum(n for _, n in games)
    parts = ", ".join(f"{step} {time / tricks:.2f}" for step, time in seconds.most_common())
    print(f"{name:>24}: {seconds.total() / tricks:.2f} s over {tricks} tricks ({parts})")


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for preset in ("within20", "within100", "classic"):
        with tempfile.TemporaryDirectory() as os.environ["PUSHPOP_HOME"]:
            game, played = Driver(preset=preset, opponent="level2", seed=1), []
            game.frame = 1 / 60
            game.press("play")
            for _ in range(GAMES + 1):
                game.press("again" if played else "start", settle=False)
                played.append(seconds_watched(game))
            report(f"{preset}, first game", played[:1])
            report(f"{preset}, next {GAMES}", played[1:])


if __name__ == "__main__":
    main()
