"""Shows a recorded game, with every hand open."""

from collections.abc import Iterator, Sequence

from game.maths.cards import Card
from game.pushpop import play
from game.pushpop.record import Record
from game.pushpop.state import Game, Phase, Throws
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.notation import card_art, card_text
from scenes.engine.steps import Step
from scenes.pushpop.choosing import ShowChoice
from scenes.pushpop.dealing import Dealing
from scenes.pushpop.pieces import draw_waiting
from scenes.pushpop.result import Result
from scenes.pushpop.revealing import Revealing
from scenes.pushpop.scene import TableScene
from scenes.pushpop.showing import show_move
from scenes.pushpop.stage import Stage
from scenes.pushpop.table import Board, Table, TableStep
from scenes.pushpop.throwing import Throwing
from scenes.table.characters import CHARACTERS, bot_rider, distinct, drawable_name
from sprites.characters.faces import portrait
from sprites.engine.box import Box
from sprites.engine.ui import Ui
from sprites.maths.cards import SHAPE
from sprites.widgets import icons


class OpenHands(TableStep):
    """Every hand, and then the card that each is about to throw."""

    name = "open-hands"
    seconds = 1.8

    def __init__(self, table: Table, game: Game, throws: Throws) -> None:
        super().__init__(table, Board.of(game))
        self._game, self._throws = game, throws

    def draw_action(self, ui: Ui, stage: Stage) -> None:
        game, seats = self._game, stage.seats
        draw_waiting(ui, self.table, stage, game, [False] * seats, None)
        cells = stage.inside.grid(seats, 2 if stage.wide else 1, 6)
        for seat, cell in enumerate(cells):
            picked = self._throws[seat] if self.at(0, 0.7) == 1 else None
            draw_open_hand(ui, cell, self.table, game, seat, picked)


def draw_open_hand(
    ui: Ui, box: Box, table: Table, game: Game, seat: int, picked: Card | None
) -> None:
    face, room = box.cut_left(min(52, box.h), 4)
    ui.put(portrait(table.riders[seat].head, face.w), face.centre)
    full = room.tiles(game.rules.hand_size(len(game.scores)), SHAPE, 4, 80)[0].w
    hand = game.hands[seat]
    for card, place in zip(hand, room.tiles(len(hand), SHAPE, 4, full), strict=True):
        lifted = card == picked
        ui.put(card_art(card, place.w, lifted), place.moved(0, -4 * lifted).centre)
    ui.descriptions.append(f"{table.riders[seat].name}: {', '.join(map(card_text, hand))}")


def show_throws(table: Table, game: Game, throws: Throws) -> Iterator[Step]:
    yield OpenHands(table, game, throws)
    throwers = [seat for seat in game.seats if throws[seat]]
    yield Throwing(table, game, [False] * len(game.scores), throwers, None)
    yield Revealing(table, play.throw(game, throws))


def before_each_trick(finished: Game) -> Iterator[Game]:
    game = play.new_game(finished.rules, len(finished.scores), finished.teams)
    for trick in finished.history:
        if game.phase is Phase.DEAL:
            game = play.deal(game, finished.deals[game.round])
        yield game
        game = play.move(play.throw(game, trick.throws), trick.move)


def replay(app: App, records: Sequence[Record], index: int = 0) -> TableScene:
    def show(other: int) -> None:
        app.stack.replace(replay(app, records, other % len(records)))

    def script() -> Iterator[Step]:
        table = _table(app, records[index])
        yield from _retold(table, records[index].game)
        label = _("Next game") if len(records) > 1 else _("Watch again")
        app.stack.replace(
            Result(table, records[index].game, lambda: show(index + 1), again_label=label)
        )

    skip = Choice("next-game", _("Next game"), lambda: show(index + 1), icons.onward)
    return TableScene(app, script(), [skip] if len(records) > 1 else [])


def _table(app: App, record: Record) -> Table:
    riders = []
    for seat, name in enumerate(record.players):
        rider = bot_rider(name, seat)
        # Of "path/to/file.py:Bold", the class is the name.
        own_name = drawable_name(name.rpartition(":")[2], seat)
        riders.append(rider if name in CHARACTERS else rider._replace(name=own_name))
    return Table(app, distinct(riders), None, open_hands=True)


def _retold(table: Table, finished: Game) -> Iterator[Step]:
    for game, trick in zip(before_each_trick(finished), finished.history, strict=True):
        if not game.thrown:
            yield Dealing(table, game)
        yield from show_throws(table, game, trick.throws)
        revealed = play.throw(game, trick.throws)
        yield ShowChoice(table, revealed, trick.move, solved=True)
        yield from show_move(table, revealed, play.move(revealed, trick.move))
