"""How many sums a child answers when a class plays all at once: python -m tests.benchmarks.at_once

A new child joins a real room, and plays through the real screens in the game's own time.
"""

import os
import tempfile
from pathlib import Path
from random import Random

from game.maths.topics import topic_named
from tests.benchmarks.learning import CHOICE_SECONDS, FRAME, SUM_SECONDS, TYPED, has_question, watch
from tests.scenes.classroom.at_once.lessons import join, start
from tests.scenes.online.online import client_of, online
from tests.server.network import Network

LESSON_SECONDS = 600


def lesson(net, game, topic, slips, rng):
    """The sums that the room has counted after ten minutes, and how many of them were right."""
    host = join(net, game, topic=topic)
    # So that the boss stays unbeaten.
    for name in ("Budi", "Citra"):
        net.child(host, name)
    start(net, game, host)
    seconds = 0
    while seconds < LESSON_SECONDS - SUM_SECONDS:
        if (step := game.step).seconds is not None:
            seconds += watch(game, FRAME)
            continue
        game.tick(0)
        while game.step is step and not has_question(game):
            seconds += FRAME * 3
            game.tick(FRAME * 3)
        if game.step is step and seconds < LESSON_SECONDS - SUM_SECONDS:
            seconds += SUM_SECONDS if step.name in TYPED else CHOICE_SECONDS
            if step.name in TYPED and rng.random() < slips:
                game.type("997")
                game.press("ok", settle=False)
            else:
                game.act(settle=False)
            game.until(lambda step=step: game.step is not step)
    phone, sheet = client_of(game), game.scene.pupil.reporter.sheet
    game.until(
        lambda: not sheet.report(phone.play.lesson) and host.play.lesson.right == sheet.right
    )
    return sum(each.answers for each in phone.play.lesson.counted), sheet.right


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for name in ("add-10", "times-6-7-8", "fractions"):
        for seed, slips in enumerate((0, 0.2)):
            with tempfile.TemporaryDirectory() as os.environ["PUSHPOP_HOME"]:
                net = Network(Path(os.environ["PUSHPOP_HOME"]) / "server").start()
                game = online(net, seed=seed, taught=False)
                sums, right = lesson(net, game, topic_named(name), slips, Random(seed))
                net.close()
            print(f"{name}, {slips:.0%} of tries wrong: {sums} sums, {right} right")


if __name__ == "__main__":
    main()
