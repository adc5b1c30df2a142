"""The first game: three real tricks, with a hand that points at what to tap."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from ai.pushpop.seated import Seated
from ai.pushpop.tactics import priority_move
from game.core.session import Seat
from game.maths.cards import Card
from game.progress.player import Player
from game.pushpop.rules import PRESETS
from game.pushpop.state import Move
from game.pushpop.view import View
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.pushpop.board import Board, BoardStep
from scenes.pushpop.games import new_session, saved_game
from scenes.pushpop.playing import Playing
from scenes.pushpop.sitters import table_for
from scenes.table.feed import LocalFeed
from scenes.table.runner import run
from scenes.table.saving import empty_slot, slot_store
from scenes.table.scene import TableScene
from scenes.table.stage.aloft import Parts
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.faces import Mood, portrait
from sprites.engine.effects import burst, sparkles
from sprites.engine.shapes import plate
from sprites.engine.tween import lerp, smooth
from sprites.engine.ui import Ui
from sprites.maths.equation import Term
from sprites.theme import PAPER
from sprites.widgets import icons
from sprites.widgets.icons import icon_art

RULES = replace(PRESETS["within20"], cap=3, preset=None)
# Its slot among a player's saved games.
FIRST_GAME = "first-game"


class _Gentle:
    """The deal is as random as any other. Buddy helps only by throwing its weakest card."""

    def __init__(self, rng: Random) -> None:
        pass

    def throw(self, view: View) -> Card:
        return view.hand[0]

    def choose(self, view: View) -> Move:
        return priority_move(view)


class _Aim(BoardStep):
    """One of the two ways to win, acted out."""

    name = "aim"
    seconds = 3.4

    def __init__(self, table: Table, seat: int) -> None:
        start = (RULES.start, RULES.start)
        super().__init__(table, Board(start, RULES.goal, False, lambda: (_("Your first game"),)))
        self._seat = seat
        self.cues = (
            ((0.4, Cue.SUBTRACT), (2, Cue.POP)) if seat else ((0.4, Cue.ADD), (2, Cue.CHIME))
        )

    def narration(self) -> str:
        return (
            _("Or pop theirs on the cactus!") if self._seat else _("Push your balloon to the star!")
        )

    def mood(self, seat: int) -> Mood:
        return Mood.SURPRISED if seat else Mood.HAPPY

    def _score(self, seat: int) -> float:
        end = RULES.start if seat != self._seat else 0 if seat else RULES.goal
        return lerp(RULES.start, end, smooth(self.at(0.4, 2)))

    def height(self, seat: int) -> float:
        start = self.board.height(RULES.start)
        return lerp(start, 1 - seat, smooth(self.at(0.4, 2))) if seat == self._seat else start

    def tag(self, seat: int) -> Parts:
        return ((Term(str(round(self._score(seat)))),),)

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        if self._score(seat):
            self.draw_rig(ui, layout, seat)
        else:
            self.draw_landed(ui, layout, seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        seat, rider = self._seat, self.table.riders[self._seat]
        paper = layout.body.at_most(520, 100)
        plate(ui, paper, PAPER, 24, rider.colour, 5)
        arrow, words = paper.inset(12, 6).cut_left(56)
        ui.put(icon_art(icons.downward if seat else icons.upward, 48, rider.colour), arrow.centre)
        ui.text(self.narration(), words, 30)
        centre, t = layout.balloon(seat, 1 - seat), self.at(2, 3.3)
        if seat:
            burst(ui, centre, layout.radius, rider.colour, _("Pop!"), t)
        else:
            sparkles(ui, centre, layout.radius * 2.2, t, 10)


def first_game(app: App, then: Callable[[], None]) -> TableScene:
    def finish() -> None:
        empty_slot(app, FIRST_GAME, _taught)
        then()

    def ask() -> None:
        """A child who can't read the button may have pressed it just to see."""
        stay = Choice("resume", _("Not yet"), icon=icons.play)
        app.stack.push(Dialog(app, _("Do you know how to play?"), [stay, skip]))

    skip = Choice("skip", _("Skip the first game"), finish, icons.onward)
    return TableScene(
        app, _script(app, finish), [skip], Choice("skip", _("Skip"), ask, icons.onward)
    )


def _taught(player: Player) -> Player:
    return replace(player, taught=True)


def _script(app: App, finish: Callable[[], None]) -> Iterator[Step]:
    session = saved_game(app, FIRST_GAME) or new_session(app, RULES, (Seat("buddy"),))
    table = replace(table_for(app, session), guided=True)
    for seat in () if session.has_begun else (0, 1):
        yield _Aim(table, seat)
    bots = {1: Seated(_Gentle, session.deals.seed, 1)}
    yield from run(Playing(table, LocalFeed(session, bots, slot_store(app, FIRST_GAME))))
    finish()
    app.stack.push(
        Dialog(
            app,
            _("Now you know how to play!"),
            picture=portrait(table.riders[1].head, 96, Mood.HAPPY),
        )
    )
