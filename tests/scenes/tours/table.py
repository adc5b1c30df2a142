"""Every step of a game: with small numbers and huge ones, and with two to four seats."""

from dataclasses import replace
from random import Random

from ai.pushpop.levels import Level2
from game.core.session import Seat
from game.pushpop import play
from game.pushpop.record import Record
from game.pushpop.rules import PRESETS
from scenes.pushpop import teaching
from scenes.pushpop.replay import replay
from tests.scenes.driver import Driver
from tests.scenes.pushpop.tables import new_table


def describe(game):
    """What sets this moment's layout apart from others."""
    step, name = game.step, game.where
    if name in ("type", "spot", "working"):
        tries = "help" if step.attempt.helped else len(step.attempt.wrong)
        return f"{name}-{step.problem.move.card.op.name.lower()}-{tries}"
    if name == "choose" and any(each.startswith("use") for each in game.ids):
        return "choose-card"
    if name == "apply":
        return f"apply-{step.move.card.op.name.lower()}"
    return name


def moments(game, label, until="result", rng=None, only=None, describe=describe, act=Driver.act):
    """Plays on, and stops at the first of each kind of moment, or of those named in `only`."""
    seen = set()
    while True:
        game.tick()
        step = game.step
        animating = step is not None and step.seconds is not None
        ripe = step.age > step.seconds * 0.6 if animating else not game.scene.busy
        if game.app.stack.in_transition or not ripe:
            continue
        if (name := describe(game)) not in seen and (only is None or name in only):
            seen.add(name)
            yield f"{label}-{name}", game
        if game.where == until:
            return
        if not animating:
            act(game, rng, settle=False)


def unlucky_first_game(open_game):
    """Buddy's weakest card beats the child's best, and by suit alone."""

    def unlucky(seed):
        mine, theirs = play.seeded_hands(play.new_game(teaching.RULES), seed)
        return mine[-1] < theirs[0] and mine[-1].number == theirs[0].number

    game = open_game(taught=False)
    game.app.options.seed = next(filter(unlucky, range(9999)))
    game.app.stack.reset(teaching.first_game(game.app, game.app.stack.reset))
    game.settle()
    return game


def tour(open_game):
    game = open_game(taught=False)
    game.press("games")
    game.press("pushpop", settle=False)
    yield from moments(game, "first", until="dialog")

    game = unlucky_first_game(open_game)
    game.press("skip")
    yield "first-skip", game
    game.press("resume")
    game.press(card := f"card{game.step.game.hands[0][-1]}")
    yield "first-picked", game
    game.press(card.replace("card", "throw"), settle=False)
    yield from moments(game, "first-unlucky", until="reveal")

    game = open_game(preset="within20", opponent="buddy", seed=3)
    game.walk("games", "pushpop", "start", "thrown")
    yield "none-thrown", game
    game.walk("close", "pause")
    yield "pause", game
    game.press("resume")
    yield from moments(game, "small", rng=Random(1))

    game = open_game(seed=2)
    game.app.change_player(lambda player: replace(player, name="Wayan Widiastuti Maharani"))
    huge = replace(PRESETS["tens"], start=444_444, cap=7, preset=None)
    game.app.stack.push(new_table(game.app, huge, (Seat("level1"),)))
    yield from moments(game, "huge", rng=Random(4))

    game.app.change_preferences(does_maths=False)
    game.app.stack.reset(new_table(game.app, huge, (Seat(),)))
    yield from moments(game, "shared", rng=Random(1))

    for seats in (3, 4):
        others = (Seat("level2"), Seat("level4"), Seat())[: seats - 1]
        rules = replace(PRESETS["party"], start=6, cap=7, preset=None)
        game.app.stack.reset(new_table(game.app, rules, others))
        yield from moments(game, f"seats{seats}", until="finale", rng=Random(seats))
        game.press("thrown")
        yield f"seats{seats}-thrown", game
        game.press("close")
        yield from moments(game, f"seats{seats}")

    record = Record(("level2", "bots/my_bot.py:Bold", "level3", "明"), game.scene.game)
    game.app.stack.reset(replay(game.app, [record]))
    yield from moments(game, "replay", until="open-hands")

    game = open_game(opponent="guest", guest=type("Broken", (Level2,), {"throw": lambda *_: 1 / 0}))
    game.walk("games", "pushpop", "start")
    game.act(settle=False)
    game.until(lambda: game.where == "stopped")
    yield "bot-stopped", game
    game.settle()
    yield "bot-trouble", game
