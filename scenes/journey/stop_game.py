"""The game at a stop of the journey."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ai.journey import rivals_at
from game.catalog import Kind
from game.chest.choosing import golden_sums
from game.core.session import Seat, Session
from game.journey.games import new_game, outcome_of
from game.journey.starting import journey_of
from game.journey.stops import Activity, Stop
from game.journey.travel import after_game, care_at
from game.progress.player import OTHER_OPPONENT, Player
from game.progress.recording import record_game, record_puzzle
from game.puzzles.catalog import number_of
from game.starhunt.chance import MAX_DUE
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.rehearsing import rehearse
from scenes.journey.map_stops import as_offered
from scenes.journey.playing import play_through, rival_table
from scenes.journey.rivals import rival_rider
from scenes.journey.slots import slot_of
from scenes.journey.stop_result import StopResult
from scenes.starhunt.opening import rehearse_table
from scenes.starhunt.playing import Hunting
from scenes.table.feed import Change, LocalFeed
from scenes.table.presenter import Presenter
from scenes.table.saving import own_game, slot_store
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.widgets import icons

_Session = Session[Any, Any]


def play_stop(app: App, stop: Stop) -> None:
    stop = as_offered(app, stop)
    before, slot = app.player, slot_of(stop)
    # A seed that was given deals every child the same game.
    due = golden_sums(before, stop.topic, app.today())[:MAX_DUE] if app.options.seed is None else ()
    new = new_game(stop, Seat(player=before.id), app.new_seed(), due)
    saved = own_game(app, new.rulebook, slot)
    session = saved if saved and saved.seats == new.seats else new

    def result(app: App, finished: _Session) -> StopResult:
        riders = [presenter.finder(seat)[0] for seat in range(len(finished.seats))]
        for_puzzles = sum(app.player.puzzles.values()) - sum(before.puzzles.values())
        coins = finished.work.earned_by(0).coins + for_puzzles
        return StopResult(app, stop, riders, outcome_of(finished), coins, before)

    def show_result(finished: _Session) -> None:
        app.stack.replace(result(app, finished))

    def rehearse_result(screen: Box) -> Iterator[list[Picture]]:
        assert isinstance(presenter.feed, LocalFeed)
        so_far = replace(presenter.feed.session, work=presenter.feed.work)
        understudy = app.understudy()
        understudy.player = _booking(stop, so_far)(app.player)
        return rehearse(result(understudy, so_far), screen)

    presenter = _presenter(app, stop, session, slot)
    presenter.topic, presenter.rehearse_result = stop.topic, rehearse_result
    # The label of a Race or a puzzle may be a sum of that game, and not of its chest's topic.
    presenter.promised = stop.example if stop.topic.holds(stop.example) else None
    to_map = Choice("map", _("Map"), partial(_leave, app, stop), icons.folded_map)
    app.stack.reset(play_through(presenter, slot, partial(_booking, stop), show_result, to_map))


def rehearse_stop(app: App, stop: Stop, screen: Box) -> Iterator[list[Picture]]:
    """The first screens of a stop of Star Hunt, with a sample deal."""
    if stop.hunt:
        table = rival_table(app, stop.world, rival_rider(stop), stop.rival)
        yield from rehearse_table(table, new_game(stop, Seat(), seed=0), screen)


def _leave(app: App, stop: Stop) -> None:
    app.stack.reset()
    app.go(routes.Journey(stop.world))


def _booking(stop: Stop, finished: _Session) -> Change:
    outcome = outcome_of(finished)

    def change(player: Player) -> Player:
        # Rummy 21 counts itself.
        if stop.activity is Activity.HUNT:
            player = record_game(player, Kind.STARHUNT.value, outcome.has_won)
        elif stop.activity is Activity.RACE:
            player = record_game(player, stop.bot or OTHER_OPPONENT, outcome.has_won)
        elif stop.puzzle:
            attempt = finished.state.attempt
            player = record_puzzle(player, number_of(attempt.puzzle) or stop.puzzle, attempt.coins)
        return replace(player, journey=after_game(journey_of(player), stop, outcome.medals))

    return change


def _presenter(app: App, stop: Stop, session: _Session, slot: str) -> Presenter[Any]:
    """Each of the rarer games is imported only when it is played."""
    if stop.puzzle:
        from scenes.journey.stop_puzzle import puzzle_presenter

        return puzzle_presenter(app, stop, slot)
    bots = rivals_at(stop, care_at(journey_of(app.player), stop), session.deals.seed)
    feed: LocalFeed[Any] = LocalFeed(session, bots, slot_store(app, slot))
    if stop.rummy:
        from scenes.journey.stop_rummy import RummyAtStop

        return RummyAtStop(app, rival_rider(stop), feed)
    table = rival_table(app, stop.world, rival_rider(stop), stop.rival)
    if stop.race:
        from scenes.pushpop.playing import Playing

        return Playing(table, feed)
    return Hunting(table, feed)
