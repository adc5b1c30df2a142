"""Checks that what a server says agrees with itself, which the screens rely on."""

from collections.abc import Iterable
from typing import Any

from game.core.rulebook import require
from game.rooms.news import Began, PlayView, RoomView
from game.rooms.room import check_setup
from game.rooms.values import Activity, Kind, Stage


def check_room(room: RoomView, before: RoomView | None) -> None:
    """Raises PushPopError."""
    check_setup(room.setup)
    _in_seats((each.seat for each in (room.you, *room.members)), room.setup.seats)
    require(before is None or _role(before) == _role(room), "the kind of room")


def check_play(room: RoomView, play: PlayView, began: Began, views: tuple[Any, ...]) -> None:
    """Raises PushPopError."""
    setup, rulebook = began.setup, began.setup.game.rulebook
    _in_seats((play.seat, *play.waiting, *play.by_lot), setup.seats)
    is_class = Kind.CLASS in (setup.kind, room.setup.kind)
    if is_class:
        require(setup == room.setup and play.seat == room.you.seat, "the class's game")
        require(not room.is_host or len(play.done) == len(play.asked) == setup.seats, "the counts")
        require(len(dict(play.spread)) == len(play.spread), "the answers")
    else:
        require(len(began.players) == setup.seats, "the players")
    # While a class's answers are shown, the move that they are about has been made already.
    views = views[:-1] if play.stage is Stage.SPREAD else views
    rulebook.check(views, play.seat, play.waiting)
    is_summing = is_class and play.stage in (Stage.SUM, Stage.SPREAD)
    stage = Stage.MOVE if is_summing else play.stage
    require(stage.value == rulebook.stage(views[-1]), "the stage")
    if play.stage is Stage.SUM or play.chosen:
        chosen = play.chosen.decision if play.chosen and play.chosen.target is not None else None
        require(chosen in rulebook.options(views[-1], 0), "the move")
    if play.mine and play.seat is not None and play.stage is Stage.THROW:
        require(play.mine.decision in rulebook.options(views[-1], play.seat), "the card")


def check_lesson(room: RoomView, play: PlayView | None) -> None:
    """Raises PushPopError."""
    if play:
        require((room.setup.activity is Activity.AT_ONCE) == bool(play.lesson), "the lesson")
    if play and play.lesson and room.is_host:
        require(play.lesson.goal > 0, "the goal")


def _role(room: RoomView) -> tuple[bool, bool, bool]:
    is_class = room.setup.kind is Kind.CLASS
    return is_class, is_class and room.is_host, room.setup.activity is Activity.AT_ONCE


def _in_seats(seats: Iterable[int | None], count: int) -> None:
    require(all(seat is None or seat < count for seat in seats), "a seat")
