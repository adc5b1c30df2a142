"""The steps on a pupil's phone."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.maths.attempt import Attempt
from game.maths.sums import Sum
from game.pushpop.state import Game, Move
from game.rooms.news import Option, Vote
from game.starhunt import state as hunt
from scenes.classroom.hunt.tiles import SumTiles, lettered_moves, move_tiles
from scenes.classroom.moves import LetteredMoves
from scenes.engine.i18n import _, ngettext
from scenes.engine.notation import card_art, card_text, sum_text
from scenes.pushpop.board import Board
from scenes.table.room.connection import Connection
from scenes.table.stage.calculating import Problem, Typing
from scenes.table.stage.fan import fan
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import Board as AnyBoard
from scenes.table.stage.step import StageStep, TrickStep
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.box import Box, Point
from sprites.engine.effects import confetti
from sprites.engine.shapes import disc
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.theme import GAP, HIGHLIGHT, INK, PLAYER
from sprites.widgets import class_icons, icons
from sprites.widgets.boards import board, icon_disc
from sprites.widgets.buttons import chosen_mark
from sprites.widgets.captions import caption

_LARGE_CARD_W = 80


class Ballot:
    """This child's vote, which shows at once, and the team's."""

    def __init__(self, connection: Connection) -> None:
        self._app, self._client = connection.app, connection.client

    @property
    def mine(self) -> Option | None:
        for action in reversed(self._client.pending):
            if isinstance(action, Vote):
                return Option.of(action)
        return self._client.play.mine if self._client.play else None

    def votes(self, option: Option) -> int:
        play = self._client.play
        return sum(each.votes for each in play.votes if each.option == option) if play else 0

    def cast(self, option: Option) -> None:
        if option != self.mine:
            self._client.act(option.decision)
            self._app.speaker.play(Cue.PICK)
            self._app.say(_("You voted. You can still change it."))

    def offer(self, control: Control, option: Option) -> Control:
        count = self.votes(option)
        votes = ngettext("{count} vote", "{count} votes", count).format(count=count)
        return control._replace(
            label=f"{control.label}, {votes}",
            action=partial(self.cast, option),
            chosen=option == self.mine,
        )

    def draw_marks(self, ui: Ui, box: Box, option: Option, corner: Point, size: int = 26) -> None:
        if option == self.mine:
            chosen_mark(ui, box)
        if count := self.votes(option):
            ui.put(disc(size, INK), corner)
            ui.put(disc(size - 3, HIGHLIGHT), corner)
            ui.text(str(count), Box.around(corner, size - 3, size - 3), size * 0.62)


class VoteCard(TrickStep):
    name = "pupil-throw"

    def __init__(self, table: Table, board: AnyBoard, team: int, ballot: Ballot) -> None:
        super().__init__(table, board)
        self._team, self._ballot, self.showing = team, ballot, team

    def narration(self) -> str:
        if self._ballot.mine:
            return _("You voted. You can still change it.")
        return _("Vote for a card to throw")

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        ballot, hand = self._ballot, self.game.hands[self._team]
        self.headline(ui, layout, self.narration())
        places = dict(zip(hand, fan(layout.body, len(hand), self.board.hand_size), strict=True))
        for card, held in places.items():
            label, option = _("Card {card}").format(card=card_text(card)), Option(card)
            control = Control(f"card{card}", held.box, label, self.hurry, default=card == hand[0])
            ui.add(ballot.offer(control, option))
            ui.put(card_art(card, held.w, option == ballot.mine), held.centre, angle=held.angle)
        # Over every card, as they overlap.
        for card, held in places.items():
            face = Box.around(held.centre, held.box.w, held.w * SHAPE)
            # Small enough to leave the card's operation in view.
            size = 26 if held.w >= _LARGE_CARD_W else 20
            corner = held.box.x + size * 0.4, max(face.y, held.box.y) + size * 0.4
            ballot.draw_marks(ui, face, Option(card), corner, size)


class VoteMove(LetteredMoves):
    """The same letters as on the board."""

    name = "pupil-move"

    def __init__(self, table: Table, game: Game, ballot: Ballot) -> None:
        super().__init__(table, Board.of(game), game.moves, _("Vote for a move"), None)
        self._ballot = ballot

    def draw_tile(self, ui: Ui, control: Control, move: Move) -> Box:
        named = control._replace(id=f"move{move.card}>{move.target}")
        offered = self._ballot.offer(named, Option(move.card, move.target))
        return super().draw_tile(ui, offered, move)

    def write_move(self, ui: Ui, paper: Box, move: Move, solved: bool, like: Sequence[Sum]) -> None:
        # A sum on one line would run under the count of votes.
        room = paper.cut_right(18)[1] if paper.w > 1.6 * paper.h else paper.inset(2, 0)
        super().write_move(ui, room, move, solved, like)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        super().draw_action(ui, layout)
        for move in self.moves:
            if control := ui.control(f"move{move.card}>{move.target}"):
                box, option = control.box, Option(move.card, move.target)
                self._ballot.draw_marks(ui, box, option, (box.right - 12, box.bottom - 12))


class VoteHuntMove(SumTiles):
    """The same letters as on the board, under the marks that the moves may land on."""

    name = "pupil-move"
    thinking = True

    def __init__(self, table: Table, game: hunt.Game, ballot: Ballot) -> None:
        # The banner would hide a mark.
        super().__init__(replace(table, banner=""), game, move_tiles(game), _("Vote for a move"))
        self._options = [Option(move.card, move.target) for move in lettered_moves(game)]
        self._ballot = ballot

    def bar(self, ui: Ui) -> Box:
        return self.layout(ui).tool_places[0]

    def control(self, index: int, box: Box) -> Control:
        card, target = option = self._options[index]
        keys = self.tiles[index].letter.lower(), str(index + 1)
        control = Control(
            f"move{card}>{target}", box, self.label(index), self.hurry, default=not index, keys=keys
        )
        return self._ballot.offer(control, option)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.tiles = [
            each._replace(note=str(self._ballot.votes(option) or ""))
            for each, option in zip(self.tiles, self._options, strict=True)
        ]
        super().draw_action(ui, layout)
        if (mine := self._ballot.mine) and (
            control := ui.control(f"move{mine.card}>{mine.target}")
        ):
            # On the lower corner, as the count of votes has the upper one.
            chosen_mark(ui, control.box.cut_bottom(14)[0])


class FirstTry(Typing):
    """The answer that the teacher counts, so the picture comes only after it."""

    def __init__(self, problem: Problem) -> None:
        # Help that has been had is not offered.
        super().__init__(problem, Attempt(helped=True))

    def narration(self) -> str:
        sum_ = self.problem.sum
        return f"{self.question()} {sum_text(sum_.score, sum_.card, False)}"

    @property
    def has_picture(self) -> bool:
        return False


class LookUp(StageStep):
    name = "pupil-look"

    def __init__(
        self, table: Table, board: AnyBoard, connection: Connection, news: str, glad: bool = False
    ) -> None:
        super().__init__(table, board)
        self._connection, self._news, self._glad = connection, news, glad
        if glad:
            self.moves_for, self.cues = 2.0, ((0, Cue.CHIME),)

    def _advice(self) -> str:
        is_led = self._connection.room.host_present
        advice = _("Look at the board!") if is_led else _("Waiting for the teacher…")
        return self._connection.unsent_words or advice

    def narration(self) -> str:
        return f"{self._news} {self._advice()}".strip()

    def mood(self, seat: int) -> Mood:
        return Mood.HAPPY if self._glad and seat == self.table.me else super().mood(seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        is_held_up = bool(self._connection.unsent_words)
        room = layout.inside.at_most(480)
        card, above = room.cut_bottom(88, GAP)
        # An answer that is held up is not "in".
        if self._news and (self._glad or not is_held_up):
            caption(ui, self._news, above, 24)
        board(ui, card.inset(0, 2), 22)
        mark, words = card.inset(12, 6).cut_left(56, GAP)
        icon_disc(ui, icons.again if is_held_up else class_icons.screen, PLAYER, mark.centre, 56)
        ui.text(self._advice(), words, 26)
        if self._glad:
            confetti(ui, ui.box, self.at(0, self.moves_for))
