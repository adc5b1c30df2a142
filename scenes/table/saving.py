"""Keeps sessions among the current player's saved games, each in a slot of its own."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, TypeVar

from game.core.rulebook import Rulebook, Setup, State
from game.core.session import Seat, Session
from game.errors import PushPopError
from host.saves import MAX_GAME_LENGTH
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.replacing import ask_before_replacing
from scenes.engine.scene import Scene
from scenes.table.feed import Change, Changes, Store

_log = logging.getLogger(__name__)
_Session = TypeVar("_Session", bound=Session[Any, Any])
# Leaves room in a save for all but the log.
_LONGEST_LOG = MAX_GAME_LENGTH - 2_000


def saved_session(
    app: App, rulebook: Rulebook[Setup, State, Any], slot: str
) -> Session[Setup, State] | None:
    if (saved := app.saves.game(app.player.id, slot)) is None:
        return None
    try:
        return Session.load(rulebook, saved)
    except PushPopError as error:
        _log.warning("Cannot go on with the saved game %s: %s", slot, error)
        return None


def own_game(
    app: App, rulebook: Rulebook[Setup, State, Any], slot: str
) -> Session[Setup, State] | None:
    """A game with the current player in its first seat. It may have only its result to show."""
    saved = saved_session(app, rulebook, slot)
    if saved is None or saved.seats[0].bot:
        return None
    # The save may have been copied from another player's.
    return replace(saved, seats=(Seat(player=app.player.id), *saved.seats[1:]))


def start_in_place_of(
    app: App,
    saved: _Session | None,
    new: Callable[[], _Session],
    table: Callable[[_Session], Scene],
) -> None:
    """Opens a new game's table, but asks first if the saved one is under way."""

    def start() -> None:
        app.stack.reset(table(new()))

    if saved and saved.has_begun and not saved.is_finished:
        words = _("You have a game that is not finished.")
        ask_before_replacing(app, words, lambda: app.stack.reset(table(saved)), start)
    else:
        start()


def slot_store(
    app: App, slot: str, keeps: Callable[[Session[Any, Any]], bool] = lambda _session: True
) -> Store:
    """Saves a session with the current player, and each change with the player that it is for.

    A finished one stays until `empty_slot`, so that a reload in its last moments shows its result.
    """

    def store(session: Session[Any, Any], changes: Changes) -> None:
        by_player: dict[str | None, list[Change]] = {}
        for seat, change in changes:
            by_player.setdefault(session.seats[seat].player, []).append(change)
        is_kept = len(session.log) <= _LONGEST_LOG and keeps(session)
        own = in_turn(by_player.pop(app.player.id, []))
        saved = session.to_json() if is_kept else None
        app.player = app.saves.save_game(app.player.id, saved, own, slot)
        for player in app.saves.players() if by_player.keys() - {None} else ():
            # A friend may have been deleted since the game began.
            if player.id in by_player:
                app.saves.change_player(player.id, in_turn(by_player[player.id]))

    return store


def empty_slot(app: App, slot: str, change: Change = lambda same: same) -> None:
    """Call it as a game's result comes up. `change` is made in the same write, so only once."""
    app.player = app.saves.save_game(app.player.id, None, change, slot)


def in_turn(changes: Sequence[Change]) -> Change:
    """One change that makes all of these."""
    return lambda player: reduce(lambda so_far, change: change(so_far), changes, player)
