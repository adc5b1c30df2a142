"""Every screen of Rummy 21: at the smallest table and the fullest, alone and shared."""

from dataclasses import replace
from functools import partial
from random import Random

from game.core.session import Seat
from game.rummy21.cards import worths
from game.rummy21.state import Ending
from scenes.rummy21.start import open_front_page
from tests.scenes.rummy21.playing import act, seed_for, sit_down
from tests.scenes.tours import table

BOTS = [Seat(bot) for bot in ("plain", "paper", "plain", "paper", "plain", "paper", "plain")]
LATER = (
    "draw",
    "stand",
    "bust",
    "showdown",
    "add-0",
    "add-1",
    "added-1",
    "added-2",
    "decide",
    "ngertu",
    "verdict",
    "rummy-result",
)


def describe(game):
    step, name = game.step, game.where
    if name in ("add", "added"):
        return f"{name}-{len(step.attempt.wrong)}"
    if name == "announcement":
        return step.ending.name.lower()
    if name == "decide":
        return "decide" if step.may_stand else "must-draw"
    return name


moments = partial(table.moments, describe=describe, act=act)


def menus(game):
    open_front_page(game.app)
    game.settle()
    yield "porch", game
    for book in ("how", "origin"):
        game.press(book)
        for page in range(1, 9):
            if page in (3, 4, 6):
                yield f"{book}-{page}", game
            if "next" not in game.ids:
                break
            game.press("next")
        game.press("back")
    game.press("play", settle=False)
    yield from moments(game, "lesson", "edit-player", only=("note", "ngadu", "must-draw"))
    game.type("Wayan Widiastuti Maharani")
    game.press("ok")
    game.walk(*["more"] * 4)
    yield "seating-8", game
    for number in range(12):
        game.app.saves.add_player(f"Mohammad Wawan {number}", number)
    game.press("seat2")
    yield "who-sits", game


def tour(open_game):
    game = open_game(seed=1)
    yield from menus(game)

    me = Seat(player=game.app.player.id)
    seats = (me, *BOTS)

    def six_with_an_ace(deal):
        hand = deal.hands[0]
        return len(hand) == 6 and not deal.bust[0] and hand[1].is_ace

    sit_down(game, seats, seed_for(seats, six_with_an_ace, draws_to=21))
    yield from moments(game, "eight", "ace", Random(2), ("deal", "ace"))
    game.press(f"ace{12 - worths(game.step.hand)[game.step.ace]}")
    yield from moments(game, "eight", "decide", only=("ace-explained",))
    for button, then in (("hint", "close"), ("scores", "close"), ("pause", "levels")):
        game.press(button)
        yield button, game
        game.press(then)
    yield "levels-explained", game
    game.press("ok")
    game.draws_to = 21
    yield from moments(game, "eight", "rummy-result", Random(5), LATER)

    game.draws_to = 16
    game.app.change_preferences(does_maths=False)
    for count, ending in ((5, Ending.NGELIPER), (7, Ending.NGERUSAK), (3, Ending.ALL_BUST)):
        few = seats[:count]
        sit_down(game, few, seed_for(few, lambda deal, end=ending: deal.outcome.ending is end))
        yield from moments(game, f"seats{count}", "verdict", only=(ending.name.lower(), "verdict"))

    game.app.change_player(lambda player: replace(player, name="Ayu"))
    shared = (me, Seat(), *BOTS[:4])
    sit_down(
        game,
        shared,
        seed_for(shared, lambda deal: len(deal.history) > 9 and len(deal.outcome.winners) == 2),
    )
    yield from moments(game, "shared", "verdict", only=("hand-over", "note", "verdict"))
