"""Starts and resumes matches on this device, and books their sums and results to the players."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from game.errors import PushPopError
from game.progress.player import Player
from game.progress.recording import record_game
from game.pushpop.sitting import Seat
from game.rummy21 import sitting as sittings
from game.rummy21.sitting import KIND, Sitting, leaders
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.replacing import ask_before_replacing
from scenes.engine.steps import Step
from scenes.rummy21.local import Change, LocalMatch
from scenes.rummy21.mat import Table
from scenes.rummy21.scene import RummyScene
from scenes.rummy21.scores import MatchOver
from scenes.rummy21.sitters import only_person, sitters_for
from scenes.table.rewards.celebrate import celebrate


def saved_match(app: App, slot: str = KIND) -> Sitting | None:
    """The match under way, or else the last one played, whose table is offered again."""
    saved = app.saves.game(app.player.id, slot)
    with suppress(PushPopError):
        return None if saved is None else sittings.from_json(saved)
    return None


def new_match(app: App, seats: tuple[Seat, ...], length: int) -> Sitting:
    return Sitting(app.new_seed(), seats, length)


def first_deal(app: App) -> Sitting:
    """Shuffled like any other."""
    seats = Seat(player=app.player.id), Seat("plain"), Seat("paper")
    return Sitting(app.new_seed(), seats, 1, lesson=True)


def start_match(app: App, sit_down: Callable[[Sitting], None], new: Sitting) -> None:
    """Asks first, if the new match would take the place of one that is under way."""
    saved = saved_match(app)
    if saved and saved.is_under_way:
        words = _("You have a game that is not finished.")
        ask_before_replacing(app, words, partial(sit_down, saved), partial(sit_down, new))
    else:
        sit_down(new)


def play_match(app: App, sitting: Sitting, after_lesson: Callable[[], None]) -> RummyScene:
    def sit_down(following: Sitting) -> None:
        app.stack.replace(play_match(app, following, after_lesson))

    def again() -> None:
        start_match(app, sit_down, new_match(app, seats, sitting.length))

    def script() -> Iterator[Step]:
        before = app.player
        table = Table(app, sitters_for(app, seats), only_person(seats), guided=sitting.lesson)
        match = LocalMatch(table, sitting, partial(_keep, app), app.player.preferences.does_maths)
        yield from match.play()
        if sitting.lesson:
            after_lesson()
        else:
            app.stack.replace(MatchOver(table, again, match.sitting.stars))
        celebrate(app, before)

    seats = sitting.seats
    return RummyScene(app, script())


def _keep(app: App, sitting: Sitting, answered: tuple[int, Change] | None) -> None:
    over = sitting.is_over and not sitting.lesson

    def change_at(seat: int | None, player: Player) -> Player:
        if answered and answered[0] == seat:
            player = answered[1](player)
        if over and seat is not None:
            player = record_game(player, KIND, seat in leaders(sitting.won))
        return player

    seats = {each.player: seat for seat, each in enumerate(sitting.seats) if each.player}
    own = partial(change_at, seats.pop(app.player.id, None))
    app.player = app.saves.save_game(app.player.id, sittings.to_json(sitting), own, KIND)
    for player_id, seat in seats.items():
        if over or (answered and answered[0] == seat):
            # They may have been deleted since the match began.
            with suppress(PushPopError):
                app.saves.change_player(player_id, partial(change_at, seat))
