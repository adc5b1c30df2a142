"""The script for a room's game of PushPop, on the steps that a local game uses."""

from collections.abc import Generator, Iterator, Sequence

from game.maths.attempt import Attempt
from game.pushpop.state import Game, Move, Phase
from game.rooms.actions import Choose, Throw
from game.rooms.news import Began, PlayView
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.online.following import Following
from scenes.pushpop.asking import Settled, ask_sum
from scenes.pushpop.board import Board, BoardStep, Table
from scenes.pushpop.calculating import Problem
from scenes.pushpop.cards import draw_trick, draw_waiting
from scenes.pushpop.choosing import AreYouSure, ShowChoice
from scenes.pushpop.coach.hinting import HintedChoice, HintedPick
from scenes.pushpop.dealing import Dealing
from scenes.pushpop.layout import Layout
from scenes.pushpop.revealing import Revealing, strongest_two
from scenes.pushpop.showing import show_move
from scenes.pushpop.throwing import Throwing
from scenes.table.room.connection import Connection
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, portrait
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, SEAT_COLOURS
from sprites.widgets.buttons import MAIN, button


class RoomGame(Following[Game]):
    def __init__(
        self, connection: Connection, began: Began, play: PlayView, returned: bool
    ) -> None:
        super().__init__(connection, began, play, returned)
        own = self.app.player.preferences
        self.table = Table(self.app, (), self.me, own.card_back, 0 if own.does_maths else None)
        side = [seat for seat, team in enumerate(began.teams) if team == began.teams[self.me]]
        self.teammates = [seat for seat in side if seat != self.me]
        self.show_sitters()
        # The first moment is the empty table.
        self.shown = 1
        # Who has a card face down. The steps draw from this very list, so they keep up with it.
        self.down = [False] * len(self.sitters)
        # This player's move and the stars that its sum earned, until the server confirms it.
        self._sent: tuple[Move, int] | None = None

    @property
    def game(self) -> Game:
        return self.moments[self.shown - 1]

    def told(self) -> Sequence[Game]:
        return self.client.moments

    def show_sitters(self) -> None:
        riders = self.table.riders = tuple(
            Rider(_("You"), head, SEAT_COLOURS[seat], self.app.player.preferences.balloon)
            if seat == self.me
            else Rider(name, head, SEAT_COLOURS[seat])
            for seat, (name, head, _bot) in enumerate(self.sitters)
        )
        if self.teammates:
            names = ", ".join(riders[seat].name for seat in self.teammates[:2])
            self.table.banner = _("With {names}").format(names=names)

    def latest(self) -> int:
        """A deal follows a round's last move at once, and that move's sum may still be due."""
        last = super().latest()
        dealt = self.moments[last - 1].phase is Phase.DEAL
        return last - (dealt and not self.is_booked(last - 1))

    def hear(self) -> None:
        super().hear()
        self._see_throws()

    def _see_throws(self) -> None:
        if self.shown == len(self.moments) and self.game.phase is Phase.THROW:
            self.down[:] = [
                bool(hand) and (not self.wanted if seat == self.me else seat not in self.awaited)
                for seat, hand in enumerate(self.game.hands)
            ]

    def waiting(self) -> Step:
        self._see_throws()
        return Waiting(self)

    def show_next(self) -> Iterator[Step]:
        table, before, after = self.table, self.game, self.moments[self.shown]
        # Nobody waits for a player who is out, so the game may be far ahead.
        self.behind |= not after.scores[self.me]
        if before.phase is Phase.DEAL:
            yield Dealing(table, after)
        elif before.phase is Phase.THROW:
            late = [seat for seat in before.seats if before.hands[seat] and not self.down[seat]]
            if late:
                yield Throwing(table, before, tuple(self.down), late, None)
            yield Revealing(table, after)
        else:
            yield from self._show_move(before, after)
        self.down[:] = [False] * len(self.down)

    def _show_move(self, before: Game, after: Game) -> Iterator[Step]:
        move, stars = after.history[-1].move, 0
        sent, self._sent = self._sent, None
        if sent and sent[0] == move:
            stars = sent[1]
        else:
            asked = self.asks_sum and self.app.player.preferences.keeps_score
            if before.trick_winner != self.me:
                yield ShowChoice(self.table, before, move, not asked)
            if asked and (settled := (yield from self._ask(move, own=False))):
                stars = settled.stars
                yield from settled.explain()
        yield from show_move(self.table, before, after, stars)

    def decide(self) -> Iterator[Step]:
        if self.game.phase is Phase.MOVE:
            yield from self._choose()
            return
        self._see_throws()
        card = yield from HintedPick(self.table, self.game, self.me, self.down).ask()
        self.send(Throw(card))
        yield Throwing(self.table, self.game, tuple(self.down), [self.me], card)
        self.down[self.me] = True

    def _choose(self) -> Iterator[Step]:
        game, own, doubted = self.game, self.app.player.preferences, False
        while True:
            move = yield from HintedChoice(self.table, game, not own.does_maths).ask()
            if not doubted and own.asks_sure and game.favours(self.me, move) < 0:
                doubted = True
                if not (yield from AreYouSure(self.table, game, move).ask()):
                    continue
            settled = (yield from self._ask(move, own=True)) if own.does_maths else None
            if settled or not own.does_maths:
                break
        self._sent = move, settled.stars if settled else 0
        self.send(Choose(move.card, move.target))
        yield from settled.explain() if settled else ()

    def _ask(self, move: Move, own: bool) -> Generator[Step, None, Settled | None]:
        problem = Problem(self.table, Board.of(self.game), move, own, self.game.rules.operations)
        settled = yield from ask_sum(problem, Attempt(), lambda unfinished: None, may_go_back=own)
        if settled:
            self.book(settled.record)
            self.table.stars = (self.table.stars or 0) + settled.stars
        return settled


class Waiting(BoardStep):
    name = "waiting"

    def __init__(self, script: RoomGame) -> None:
        super().__init__(script.table, Board.of(script.game))
        self._script, self._game = script, script.game

    def narration(self) -> str:
        return self._script.waiting_words()

    def mood(self, seat: int) -> Mood:
        if self._script.absent(seat):
            return Mood.BLINKING
        return Mood.THINKING if seat in self._script.awaited else super().mood(seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        script, game, room = self._script, self._game, layout.body
        if game.phase is Phase.MOVE:
            draw_trick(ui, self.table, layout, game, strongest_two(game)[0])
        else:
            draw_waiting(ui, self.table, layout, game, script.down, None)
        self.headline(ui, layout, self.narration())
        if remedy := script.remedy():
            place, room = room.cut_bottom(56, GAP)
            control = Control(remedy.id, place.at_most(420), remedy.label, remedy.action)
            button(ui, control, MAIN, remedy.icon, 20)
        places = room.tiles(len(script.awaited), 1, GAP, 120)
        for seat, place in zip(script.awaited, places, strict=True):
            ui.put(portrait(self.table.riders[seat].head, place.w, self.mood(seat)), place.centre)
