"""The adult's page for a child who plays Star Hunt."""

from dataclasses import replace

from game.maths.topics import topic_named
from game.progress.player import Preferences
from scenes.adults.menu import AdultsMenu
from tests.game.progress.pupils import NEW, hunted
from tests.scenes.adults.adult import become, show


def tour(open_game):
    game = open_game()
    player = hunted(NEW, "times-all", *[("6 x4",)] * 14, *[("12 x11", "121", "144")] * 4)
    player = hunted(player, "times-all", ("9 x6", "help"), ("8 x7", "54", "55"), ("7 x8", "49"))
    player = hunted(player, "fractions", ("36 3/4of",), ("60 11/12of", "help", "5"))
    player = hunted(player, "powers-of-10", ("360 /1000", "0.036", "help", "3.6"))
    player = hunted(player, "negatives", ("-4 -9", "help"))
    become(game, replace(player, preferences=Preferences(topic=topic_named("times-all"))))
    show(game, AdultsMenu)
    game.press(game.app.player.id)
    yield "facts", game
    game.press("fact-7x8")
    yield "fact", game
    game.press("back")
    for tab in ("topics", "advice", "misses"):
        game.press(f"tab-{tab}")
        yield tab, game
    game.press("miss1")
    yield "miss", game
