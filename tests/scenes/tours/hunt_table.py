"""Every step of Star Hunt: with the marks above the balloons, below them, crowded, and long."""

from random import Random

from scenes.starhunt.lesson import lesson
from tests.scenes.starhunt.hunts import begin_hunt, sevens, throw
from tests.scenes.tours.table import moments


def tour(open_game):
    game = open_game()
    game.app.stack.reset(lesson(game.app, game.app.stack.reset))
    yield from moments(game, "lesson", until="type")

    game = sevens(open_game(), seed=9, goal=3)
    game.press("hint", settle=False)
    yield from moments(game, "times", until="ghost")
    game.settle()
    game.press("hint")
    game.act()
    yield "try-another", game
    throw(game, "x8")
    game.press("usex4")
    yield "times-tags", game
    game.press("movex4>0", settle=False)
    yield from moments(game, "times", until="finale")
    game.finish()
    yield "times-result", game

    for topic, *twists in (
        ("subtract-100", "low-wins"),
        ("tenths", "apart"),
        ("powers-of-10",),
        ("fractions",),
    ):
        begin_hunt(game, topic, *twists, goal=10, bot=None if twists == ["low-wins"] else "buddy")
        yield from moments(game, topic, until="fly", rng=Random(2))
