"""The adult's page, and the celebration of a reward."""

from dataclasses import replace
from datetime import date

from game.maths.cards import Card, Op
from game.maths.skills import SKILLS, parse_skill
from game.maths.slips import SlipKind
from game.maths.sums import Answer, Sum
from game.progress.player import Count, Example, Preferences, SkillRecord, SlipRecord
from scenes.adults.menu import AdultsMenu
from scenes.table.rewards.celebrate import celebrate
from tests.game.progress.pupils import after_a_school_year, history, struggling
from tests.scenes.adults.adult import become, show

_GROWING = {
    skill: SkillRecord(10, 9, "1" * (0, 1, 5, 9, 5)[index % 5], min(3, index % 5))
    for index, skill in enumerate(SKILLS)
}
_MASTERED = dict.fromkeys(SKILLS, SkillRecord(10, 10, "1" * 10, 3))


def _adult(game, state):
    show(game, AdultsMenu)
    game.press(game.app.player.id)
    for tab in ("hardest", "accuracy", "games", "advice"):
        game.press(f"tab-{tab}")
        yield f"{state}-{tab}", game


def tour(open_game):
    game = open_game()
    new = game.app.player
    yield from _adult(game, "new")
    *_, beginner = history(12, answers=4)
    become(game, beginner, skills=_GROWING)
    show(game, AdultsMenu)
    yield "adults", game
    game.walk(new.id, "tab-accuracy")
    yield "beginner-accuracy", game
    game.app.today = lambda: date(2001, 1, 1)
    game.resize((412, 781))
    yield "clock-put-back", game
    game.app.today = lambda: date(2027, 9, 1)
    become(game, struggling())
    show(game, AdultsMenu)
    game.press(new.id)
    yield "hardest", game
    for finding in ("div-100-tricky", "smaller-from-larger"):
        while finding not in game.ids:
            game.press("next")
        game.press(finding)
        yield f"help-{finding}", game
        game.press("back")
    added = Example(Sum(12, Card(2, Op.SUBTRACT)), Answer(14))
    missed = {parse_skill("sub-20-tricky"): SkillRecord(2, 0, "00", 0)}
    become(game, new, skills=missed, slips={SlipKind.WRONG_OPERATION: SlipRecord(1, (added,))})
    show(game, AdultsMenu)
    game.press(new.id)
    for finding in ("sub-20-tricky", "wrong-operation"):
        game.press(finding)
        yield f"help-{finding}", game
        game.press("back")

    pupil = after_a_school_year()
    name, preferences = "Wayan Widiastuti Maharani", Preferences(preset="classic")
    become(game, pupil, name=name, skills=_MASTERED, preferences=preferences)
    yield from _adult(game, "year")
    for index in range(30):
        game.app.saves.add_player("Maximiliana Fernández", index % 12)
    show(game, AdultsMenu)
    yield "adults-full", game

    become(game, replace(new, counts=dict.fromkeys(Count, 10) | {Count.COINS: 25}), avatar=3)
    game.app.stack.reset()
    celebrate(game.app, new)
    game.settle()
    for page in range(2):
        yield f"celebration-{page + 1}", game
        game.press("ok")
    before = game.app.player
    become(game, before, counts={**before.counts, Count.REMAINDERS: 20})
    celebrate(game.app, before)
    game.settle()
    yield "celebration-badge", game
