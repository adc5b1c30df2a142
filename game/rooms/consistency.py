"""Whether what a server says agrees with itself. The screens rely on it. All raise PushPopError."""

from collections.abc import Iterable
from itertools import pairwise

from game.errors import IllegalError
from game.pushpop import play as pushpop
from game.pushpop.state import Game, Phase
from game.rooms.news import Began, PlayView, RoomView
from game.rooms.retelling import HIDDEN
from game.rooms.room import check_setup
from game.rooms.values import Kind, Stage
from game.rummy21 import play as rummy
from game.rummy21.state import NGERTU_CARDS
from game.rummy21.view import Sight, sight_of

_PHASES = {
    Stage.THROW: Phase.THROW,
    Stage.MOVE: Phase.MOVE,
    Stage.SUM: Phase.MOVE,
    Stage.SPREAD: Phase.MOVE,
    Stage.OVER: Phase.OVER,
}


def check_room(room: RoomView, before: RoomView | None) -> None:
    check_setup(room.setup)
    _in_seats((each.seat for each in (room.you, *room.members)), room.setup.seats)
    _need(before is None or _role(before) == _role(room), "the kind of room")


def check_play(
    room: RoomView,
    play: PlayView,
    began: Began,
    moments: tuple[Game, ...],
    sights: tuple[Sight, ...],
) -> None:
    setup = began.setup
    check_setup(setup)
    _in_seats((play.seat, *play.waiting, *play.by_lot), setup.seats)
    if Kind.CLASS in (setup.kind, room.setup.kind):
        _need(setup == room.setup and play.seat == room.you.seat, "the class's game")
        _need(not room.is_host or len(play.done) == len(play.asked) == setup.seats, "the counts")
    else:
        _need(len(began.players) == setup.seats, "the players")
    if setup.kind is Kind.RUMMY21:
        _check_match(play, sights)
    else:
        _check_game(play, moments)


def _role(room: RoomView) -> tuple[bool, bool]:
    is_class = room.setup.kind is Kind.CLASS
    return is_class, is_class and room.is_host


def _check_game(play: PlayView, moments: tuple[Game, ...]) -> None:
    _need(len(moments) > 1 + (play.stage is Stage.SPREAD), "the deal")
    # While the answers are shown, the move has been made already.
    game = moments[-1 - (play.stage is Stage.SPREAD)]
    _need(game.phase is _PHASES.get(play.stage), "the stage")
    may_wait = [seat for seat in game.seats if game.hands[seat]]
    _need(set(play.waiting) <= set(may_wait if game.mover is None else [game.mover]), "the turn")
    _need(play.seat is None or HIDDEN not in game.hands[play.seat], "the hand")
    if play.stage is Stage.SUM:
        _need(play.chosen is not None, "the move")
    if play.chosen:
        pushpop.find_move(game, play.chosen.card, play.chosen.target or 0)
    if play.mine and play.seat is not None and play.stage is Stage.THROW:
        _need(play.mine.card in game.hands[play.seat], "the card")
    for before, after in pairwise(moments):
        if len(after.deals) > len(before.deals):
            size = after.rules.hand_size(len(after.scores))
            sizes = [0 if seat in after.out else size for seat in after.seats]
            _need(before.phase is Phase.DEAL and list(map(len, after.hands)) == sizes, "the deal")


def _check_match(play: PlayView, sights: tuple[Sight, ...]) -> None:
    _need(bool(sights), "the deal")
    last = sights[-1]
    due = (Stage.OVER, ()) if last.outcome else (Stage.DRAW, (last.turn,))
    _need((play.stage, play.waiting) == due, "the turn")
    start = 0
    for place, sight in enumerate(sights):
        _in_seats((sight.first, sight.turn), len(sight.standing))
        _need(all(2 <= len(hand) <= NGERTU_CARDS for hand in sight.hands), "a hand")
        _need(len(sight.hands) == len(sight.standing), "the hands")
        _need(sight.seat is None or all(sight.hands[sight.seat]), "the hand")
        if sight.outcome:
            _check_deal(sights[start:place], sight)
            start = place + 1
        else:
            _need(place == start or sights[place - 1].turn is not None, "the turn")


def _check_deal(sights: tuple[Sight, ...], shown: Sight) -> None:
    """Now that all the cards are known, the rules must lead to the same end."""
    hands = [shown.known(seat) for seat in range(len(shown.hands))]
    deal = rummy.begin([hand[:2] for hand in hands], shown.first)
    for before, after in pairwise(sights):
        if (seat := deal.turn) is None or seat != before.turn:
            raise _disagreement("the turn")
        drawn = hands[seat][len(before.hands[seat]) : len(after.hands[seat])]
        deal = rummy.draw(deal, drawn[0]) if drawn else rummy.stand(deal)
    _need(bool(sights) and sight_of(deal, shown.seat) == shown, "the end of the deal")


def _in_seats(seats: Iterable[int | None], count: int) -> None:
    _need(all(seat is None or seat < count for seat in seats), "a seat")


def _need(holds: bool, what: str) -> None:
    if not holds:
        raise _disagreement(what)


def _disagreement(what: str) -> IllegalError:
    return IllegalError(f"what the server says of {what} does not fit the rest")
