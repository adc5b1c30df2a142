"""Starts and resumes games on this device, and books their results to the players."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ai.care import Shift
from ai.pushpop.buddy import Buddy, next_care
from ai.pushpop.catalog import BUILT_IN
from ai.pushpop.profiler.bot import Level6
from ai.pushpop.protocol import BotFactory
from ai.pushpop.seated import Seated
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.progress.player import Player
from game.progress.recording import record_game
from game.pushpop.record import Record
from game.pushpop.rulebook import RULEBOOK, PushPopSession, Setup
from game.pushpop.rules import Rules
from game.pushpop.state import Game, Move
from scenes.engine.app import App
from scenes.engine.steps import Step
from scenes.pushpop.coach.learners import afresh, kept, tell
from scenes.pushpop.coach.recorder import Recorder
from scenes.pushpop.playing import Playing
from scenes.pushpop.result import Result
from scenes.pushpop.sitters import table_for
from scenes.table.characters import FRIEND, GUEST_BOT, PROFILER
from scenes.table.feed import Change, LocalFeed
from scenes.table.local_game import LocalGame
from scenes.table.saving import own_game, slot_store, start_in_place_of
from scenes.table.scene import TableScene
from scenes.table.stage.afterword import Afterword
from scenes.table.stage.table import Table


def new_session(
    app: App,
    rules: Rules,
    others: tuple[Seat, ...],
    teams: tuple[int, ...] | None = None,
    seed: int | None = None,
) -> PushPopSession:
    """The current player takes the first seat."""
    seats, deals = (
        (Seat(player=app.player.id), *others),
        Deals(app.new_seed() if seed is None else seed),
    )
    return Session.begin(RULEBOOK, Setup(rules, teams), seats, deals)


def start_game(
    app: App,
    rules: Rules,
    others: tuple[Seat, ...],
    teams: tuple[int, ...] | None = None,
    seed: int | None = None,
) -> None:
    new = partial(new_session, app, rules, others, teams, seed)
    start_in_place_of(app, saved_game(app), new, partial(resume, app))


def saved_game(app: App, slot: str = RULEBOOK.name) -> PushPopSession | None:
    return own_game(app, RULEBOOK, slot)


def resume(app: App, session: PushPopSession) -> TableScene:
    return LocalRace(app, session).scene()


class LocalRace(LocalGame[Game, Move], Playing):
    def __init__(self, app: App, session: PushPopSession) -> None:
        names = {seat: each.bot for seat, each in enumerate(session.seats) if each.bot}
        factories = {seat: _factory(app, name) for seat, name in names.items()}
        if len(factories) > 1:
            # One learner in two seats would see two hands.
            factories = {seat: afresh(factory) for seat, factory in factories.items()}
        self._bots = {
            seat: Seated(make, session.deals.seed, seat) for seat, make in factories.items()
        }
        feed: LocalFeed[Game] = LocalFeed(session, self._bots, slot_store(app, RULEBOOK.name))
        super().__init__(table_for(app, session), feed)
        self._seats, self._recorder = session.seats, Recorder(app.saves)
        # The name that the game is counted under.
        self._opponent = names.get(1, FRIEND) if len(session.seats) == 2 else FRIEND

    @property
    def game(self) -> Game:
        """With every hand, which only a finished game may show."""
        game: Game = self.feed.session.state.game
        return game

    def result_scene(self, table: Table) -> Result:
        game, opponent, before = self.game, self._opponent, self.player_before
        rematch = partial(start_game, table.app, game.rules, self._seats[1:], game.teams)
        shift = next_care(before.care, game.has_won(0)).shift if opponent == "buddy" else Shift.SAME
        rated = opponent if opponent in BUILT_IN else None
        afterword = Afterword(before, self.feed.coins, rated, shift)
        return Result(table, game, rematch, afterword)

    def show_outcome(self, after: Game, move: Move) -> Iterator[Step]:
        for step in super().show_outcome(after, move):
            step.rehearsal = self.rehearse_result if after.outcome else None
            yield step

    def study(self) -> Iterator[None]:
        return self._recorder.study(self._seats, self.game)

    def result(self, seat: int) -> Change:
        game, opponent, won = self.game, self._opponent, self.game.has_won(seat)

        def change(player: Player) -> Player:
            player = self._recorder.with_game(record_game(player, opponent, won), game, seat)
            if opponent == "buddy":
                return replace(player, care=next_care(player.care, won).care)
            return player

        return change

    def tell_guest(self) -> None:
        """A bot that learns is kept for the next game, even if it fails to hear of this one."""
        options, names = self.app.options, tuple(seat.bot or "player" for seat in self._seats)
        seats = [seat for seat, name in enumerate(names) if name == GUEST_BOT]
        if options.guest is None or not seats:
            return
        if len(self._bots) == 1:
            options.guest = kept(options.guest, self._bots[seats[0]].bot)
        for seat in seats:
            tell(self._bots[seat].bot, Record(names, self.game), seat)


def _factory(app: App, bot: str) -> BotFactory:
    if bot == "buddy":
        return partial(Buddy, care=app.player.care)
    if bot == PROFILER:
        return partial(Level6, profile=app.player.habits)
    if bot == GUEST_BOT and app.options.guest:
        return app.options.guest
    # A saved game never names a file to run, so a level stands in for a bot that is not here.
    return BUILT_IN.get(bot, BUILT_IN[RULEBOOK.usual_bot])
