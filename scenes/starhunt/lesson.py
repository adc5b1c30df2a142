"""The first game: three tricks from prepared hands, with a hand that points at what to tap.

The child takes a golden star, works out a move of Buddy's, and pops Buddy on a cactus.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace

from ai.starhunt.bots import Calculator
from ai.starhunt.seated import Seated
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.journey.stops import world_of
from game.maths.attempt import Attempt
from game.maths.exact import AnyCard, ExactCard, parse_exact_card
from game.maths.topics import FIRST_TOPIC
from game.progress.player import Player
from game.starhunt.rulebook import RULEBOOK, HuntSession, Setup
from game.starhunt.rules import CACTUS, GOLDEN, STAR, Rules
from game.starhunt.state import Game, Move, Sky, SkyMark
from game.starhunt.view import View
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import N_, _
from scenes.engine.steps import Question, Step
from scenes.starhunt.board import HuntBoard
from scenes.starhunt.choosing import HuntChoice, HuntPick
from scenes.starhunt.games import saved_game
from scenes.starhunt.kite import string_in
from scenes.starhunt.layout import HuntLayout
from scenes.starhunt.playing import Hunting
from scenes.starhunt.result import HuntResult
from scenes.table.feed import LocalFeed
from scenes.table.maths.answering import Reply
from scenes.table.runner import run
from scenes.table.saving import empty_slot, slot_store
from scenes.table.scene import TableScene
from scenes.table.stage.afterword import Afterword
from scenes.table.stage.calculating import Problem, Typing
from scenes.table.stage.layout import Layout
from scenes.table.stage.revealing import Revealing
from scenes.table.stage.table import Table, local_table
from scenes.table.voice import draw_speaker
from sprites.engine.ambient import pulse
from sprites.engine.effects import pointer
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.theme import TARGET, WHITE
from sprites.widgets import icons

# Its slot among a player's saved games.
LESSON = "first-hunt"


def _sky(balloons: int, marks: dict[int, int]) -> Sky:
    return Sky((balloons, balloons), tuple(map(SkyMark._make, marks.items())))


_SETUP = Setup(
    Rules(FIRST_TOPIC, own_goal=3),
    skies=(
        _sky(1, {3: STAR, 4: GOLDEN, 5: CACTUS}),
        _sky(1, {2: CACTUS, 5: STAR, 6: GOLDEN}),
        _sky(2, {3: STAR, 4: CACTUS, 6: GOLDEN}),
    ),
)
# Each seat's cards, in the order of throwing.
_HANDS = ("+3", "+0", "+5"), ("+1", "+4", "+2")
_PICK_WORDS = (
    N_("This card can reach the golden star!"),
    N_("Now throw this one."),
    N_("Big numbers win. Pick a card!"),
)


def _card_due(seat: int, trick: int) -> ExactCard:
    return parse_exact_card(_HANDS[seat][trick])


def _best(game: Game) -> Move:
    return max(game.moves, key=lambda move: game.gain(move, 0))


class _Teacher(Calculator):
    def throw(self, view: View) -> ExactCard:
        return _card_due(view.seat, len(view.thrown))


class _Pick(HuntPick):
    @property
    def advised(self) -> AnyCard:
        return _card_due(self.seat, self.game.trick)

    def prompt(self) -> str:
        return _(_PICK_WORDS[self.game.trick])

    def narration(self) -> str:
        """What to tap comes before the sky, for a child who listens only to the start."""
        welcome = "" if self.game.trick else self.table.banner
        return f"{welcome} {self.prompt()} {self.sky_words()}".strip()

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        has_voice = self.app.host.has_voice(self.app.language)
        super().draw_action(ui, layout.between_corners() if has_voice else layout)
        _allow_only(ui, f"card{self.advised}", f"throw{self.advised}")
        if has_voice:
            draw_speaker(self.app, ui, layout.header.cut_right(TARGET)[0], self.prompt())


class _Choice(HuntChoice):
    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, game)
        self.moves = [_best(game)]

    @property
    def advised(self) -> Move:
        return self.moves[0]

    def prompt(self) -> str:
        if self.advised.target:
            return _("Land theirs on a cactus!")
        return _("Land your balloon on a star!")

    def narration(self) -> str:
        return self.prompt()

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        assert isinstance(layout, HuntLayout)
        aim = string_in(layout).plate_at(layout.level(self.advised.result))
        with ui.moving(pulse(0.08, 1.1), aim.centre):
            plate(ui, aim.inset(-5), None, 16, WHITE, 4)
        super().draw_action(ui, layout)
        card, target, _result = self.advised
        _allow_only(ui, f"use{card}", f"move{card}>{target}")


class _FirstSum(Typing):
    """Shows where an answer is typed, to a child who has never seen the keypad."""

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        super().draw_action(ui, layout)
        key = ui.control(f"key{self.problem.sum.result}")
        if key and not (self.typed.looks_finished or self.is_moving):
            pointer(ui, key.box)


class _FirstProblem(Problem):
    def question(self, attempt: Attempt, before: Step | None = None) -> Question[Reply]:
        return _FirstSum(self, attempt, before)


class _Revealing(Revealing):
    def comfort(self) -> str:
        return ""


def _allow_only(ui: Ui, *names: str) -> None:
    ui.controls[:] = [each._replace(enabled=each.id in names) for each in ui.controls]


class _Lesson(Hunting):
    def pick(self, game: Game, seat: int) -> Generator[Step, None, AnyCard]:
        return _Pick(self.table, game, seat, self.down).ask()

    def choose(self, game: Game, seat: int) -> Generator[Step, None, Move]:
        return _Choice(self.table, game).ask()

    def problem(self, game: Game, move: Move, own: bool) -> Problem:
        usual = super().problem(game, move, own)
        return usual if game.trick else _FirstProblem(**vars(usual))

    def revealing(self, game: Game) -> Step:
        return _Revealing(self.table, HuntBoard(game))


def _taught(player: Player) -> Player:
    return replace(player, hunt_taught=True)


def lesson(app: App, then: Callable[[], None], has_result: bool = True) -> TableScene:
    """Without a result, `then` takes over from the last animation."""

    def skip() -> None:
        empty_slot(app, LESSON, _taught)
        then()

    return TableScene(
        app,
        _script(app, then, has_result),
        [Choice("skip", _("Skip the lesson"), skip, icons.onward)],
    )


def new_lesson(app: App) -> HuntSession:
    seats = Seat(player=app.player.id), Seat("buddy")
    return Session.begin(RULEBOOK, _SETUP, seats, Deals(0, (_HANDS,)))


def _script(app: App, then: Callable[[], None], has_result: bool) -> Iterator[Step]:
    session, before = saved_game(app, LESSON) or new_lesson(app), app.player
    table = local_table(app, session, world_of(FIRST_TOPIC))
    table.guided, table.banner = True, _("A lesson, with cards picked for you.")
    feed: LocalFeed[Game] = LocalFeed(session, {1: Seated(_Teacher, 0, 1)}, slot_store(app, LESSON))
    yield from run(_Lesson(table, feed))
    empty_slot(app, LESSON, _taught)
    if has_result:
        afterword = Afterword(before, feed.coins)
        app.stack.replace(HuntResult(table, feed.view, then, afterword, _("Play")))
    else:
        then()
