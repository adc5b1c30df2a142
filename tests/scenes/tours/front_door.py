"""The title, Games and Friends in a later world, and an adult moving a child."""

from dataclasses import replace

from game.journey.stops import stops_of
from game.journey.travel import after_game
from game.journey.world import World
from game.progress.journey import Journey, Medal
from game.progress.player import Count, SkillRecord
from scenes.adults.menu import AdultsMenu
from tests.scenes.adults.adult import show
from tests.scenes.journey.travelling import with_old_save


def traveller(player, world, recent="1111101111"):
    """A child who has won the first two stops there, with these answers in their topics."""
    journey, stops = Journey(), stops_of(world)
    for stop in stops[:2]:
        journey = after_game(journey, stop, set(Medal))
    record = SkillRecord(len(recent), recent.count("1"), recent)
    topics = {stop.topic: record for stop in stops}
    return replace(player, journey=journey, topics=topics, taught=True, hunt_taught=True)


def tour(open_game):
    game = open_game()
    game.app.change_player(lambda player: traveller(player, World.JUNGLE, "0000101001"))
    game.app.change_player(lambda player: replace(player, counts={Count.COINS: 148}))
    game.press("rooms")
    yield "friends", game
    game.press("back")
    yield "title-in-the-jungle", game
    game.walk("games", "pushpop", "start", "pause", "home")
    yield "title-under-way", game
    game.press("games")
    yield "games-under-way", game
    show(game, AdultsMenu)
    game.walk(game.app.player.id, "tab-journey")
    yield "journey", game
    game.press("tab-topics")
    yield "topics", game
    game.press("tab-advice")
    yield "advice-on-the-world", game
    game.press("take")
    yield "move", game
    game.press("move")
    game.app.change_player(lambda player: traveller(player, World.SPACE))
    game.walk("back", "back")
    yield "title-in-space", game
    game = with_old_save(open_game())
    game.press("play")
    yield "welcome-back", game
