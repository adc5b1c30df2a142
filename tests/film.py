"""Records the README's picture from a real game: python -m tests.film"""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame
from PIL import Image

from game.core.session import Seat
from game.maths.topics import topic_named
from game.settings import Speed
from game.starhunt.rules import Rules
from scenes.starhunt.games import start_game
from tests.scenes.driver import Driver

SIZE, SHOWN = (1000, 562), (720, 405)
FRAMES_A_SECOND = 12.5
PICTURE = Path(__file__).parent.parent / "docs" / "pushpop.gif"


def record():
    game = Driver(SIZE, seed=3)
    game.frame, frames = 1 / FRAMES_A_SECOND, []
    game.app.change_player(lambda player: replace(player, avatar=1))
    game.app.change_settings(speed=Speed.FAST)
    start_game(game.app, Rules(topic_named("times-6-7-8")), Seat("buddy"))
    game.settle()

    def keep(game):
        # Without ambient motion, which would make the file several times bigger.
        small = pygame.transform.smoothscale(game.shot(), SHOWN)
        frames.append(Image.frombytes("RGB", SHOWN, pygame.image.tobytes(small, "RGB")))

    press = game.press

    def press_slowly(name, settle=True):
        game.wait(0.3 if name.startswith("key") else 0.7)
        press(name, settle)

    game.press = press_slowly
    game.watchers.append(keep)
    while game.step.board.game.trick < 2:
        if game.where == "pick":
            game.press(card := f"card{game.step.game.hands[0][-1]}", settle=False)
            game.press(card.replace("card", "throw"))
        else:
            game.act()
    return frames


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as os.environ["PUSHPOP_HOME"]:
        frames = record()
    samples = frames[::10]
    strip = Image.new("RGB", (SHOWN[0], SHOWN[1] * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, SHOWN[1] * index))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(PICTURE, save_all=True, append_images=rest, duration=1000 / FRAMES_A_SECOND, loop=0)


if __name__ == "__main__":
    main()
