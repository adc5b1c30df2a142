"""Rummy 21 as sessions and rooms play it: a whole match, one turn at a time."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from game.core.codec import Seed, decode
from game.core.rulebook import (
    Deals,
    Decision,
    Event,
    OutOfTurnError,
    RoomOptions,
    RoomRulebook,
    Secret,
    require,
)
from game.core.session import Seat, Seats, Session
from game.core.work import OpenSum, Work
from game.errors import IllegalError, MalformedError
from game.maths.attempt import Attempt
from game.rummy21 import play
from game.rummy21.cards import total
from game.rummy21.events import Draw, Drew, RummyDealt, Shown, Stand, Stood
from game.rummy21.match import Match, Setup, begin, deal_next, take_turn
from game.rummy21.state import MAX_SEATS, MIN_SEATS, NGERTU_CARDS, STAND_FROM, Deal
from game.rummy21.view import Sight, sight_of

RummySession = Session[Setup, Match]


def newest_card(events: Sequence[Event], seat: int) -> int:
    """The number of the event that gave a seat its latest card, and so its latest sum."""
    return next(
        number
        for number in reversed(range(len(events)))
        if isinstance(event := events[number], RummyDealt)
        or (isinstance(event, Drew) and event.seat == seat)
    )


def _from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    """That kept only the winners of earlier deals, and one count of coins for the whole table."""
    seats, won = decode(Seats, old["seats"]), old["won"]
    play.check_seats(len(seats))
    guided, first = old.get("lesson") is True, len(won) % len(seats)
    setup = decode(Setup, {"deals": old["length"], "guided": guided, "won": won, "first": first})
    session = Session.begin(RULEBOOK, setup, seats, Deals(decode(Seed, old["seed"])))
    wrong = [{"result": result} for result in old["wrong"]]
    attempt = decode(Attempt, {"wrong": wrong, "helped": old.get("helped") is True})
    is_set_up = old.get("ace_decided") is True or not attempt.is_fresh
    # A deal that nobody has touched is dealt anew, so that its opening is shown.
    if session.needs_deal and (old["choices"] or old["counted"] or is_set_up):
        session = session.deal().play("".join(str("ds".index(each)) for each in old["choices"]))
    if session.log.count(".") > 1:
        raise MalformedError("the saved match does not fit its cards")
    people, work = session.people, Work()
    events = [event.seen_by(None) for event in session.events]
    counted = old["counted"] if events or session.needs_deal else people
    for seat in people:
        last = newest_card(events, seat) if events else 0
        coins = old["stars"] if len(people) == 1 else 0
        work = work.booking(seat, last if seat in counted else last - 1, coins)
    if is_set_up and not events:
        raise MalformedError("the saved match has a sum but no cards")
    if is_set_up:
        # It was asked of whoever had just drawn, or else of whoever was waited for.
        drawers = [event.seat for event in events[-2:] if isinstance(event, Drew)][-1:]
        owing = [each for each in (*drawers, *session.waiting, *people) if each in people]
        seat = next((each for each in owing if each not in counted), owing[0])
        number = newest_card(events, seat)
        work = work._replace(sum=OpenSum(seat, number, attempt, is_set_up=is_set_up))
    return replace(session, work=work).to_json()


class Rummy21(RoomRulebook[Setup, Match, Sight]):
    name, setup_type, migrations = "rummy21", Setup, (_from_version_1,)
    seats, has_teams, usual_bot = range(MIN_SEATS, MAX_SEATS + 1), False, "paper"

    def start(self, setup: Setup, seats: int) -> Match:
        return begin(setup, seats)

    def needs_deal(self, state: Match) -> bool:
        return state.turn is None and len(state.won) < state.length

    def deal(self, state: Match, deals: Deals) -> tuple[Match, Sequence[Event]]:
        match = deal_next(state, deals)
        deal = match.deal
        assert deal is not None
        own = {seat: RummyDealt(deal.first, deal.hands[seat], deal.turn) for seat in deal.seats}
        return match, _ending(Secret(RummyDealt(deal.first, (), deal.turn), own), deal)

    def waiting(self, state: Match) -> tuple[int, ...]:
        return () if state.turn is None else (state.turn,)

    def options(self, view: Sight, seat: int) -> Sequence[Decision]:
        return [Draw(), Stand()] if total(view.known(seat)) >= STAND_FROM else [Draw()]

    def apply(self, state: Match, seat: int, decision: Decision) -> tuple[Match, Sequence[Event]]:
        if not isinstance(decision, Draw | Stand):
            raise OutOfTurnError
        match = take_turn(state, isinstance(decision, Draw))
        deal = match.deal
        assert deal is not None
        if isinstance(decision, Stand):
            return match, _ending(Stood(seat, deal.turn), deal)
        drew = Drew(seat, None, deal.bust[seat], deal.turn)
        return match, _ending(Secret(drew, {seat: replace(drew, card=deal.hands[seat][-1])}), deal)

    def view(self, state: Match, seats: Collection[int] | None) -> Sight:
        if state.deal is None:
            return Sight(None, 0, None, (), (), (), None)
        sight = sight_of(state.deal, None)._replace(hands=state.deal.hands)
        return sight if seats is None or sight.outcome else sight.veiled(*seats)

    def room_setup(self, options: RoomOptions, teams: tuple[int, ...] | None) -> Setup:
        return Setup(options.deals)

    def stage(self, view: Sight) -> str:
        return "over" if view.outcome else "draw"

    def follow(
        self, views: tuple[Sight, ...], event: Event, seat: int | None, seats: int
    ) -> tuple[Sight, ...]:
        match event, views[-1:]:
            case RummyDealt(first, own, turn), _:
                hands = tuple(own if each == seat else (None, None) for each in range(seats))
                now = Sight(seat, first, turn, hands, (False,) * seats, (False,) * seats, None)
            case Drew(who, card, is_bust, turn), [last] if who < seats:
                drawn = play.with_item(last.hands, who, (*last.hands[who], card))
                bust = play.with_item(last.bust, who, is_bust)
                now = last._replace(turn=turn, hands=drawn, bust=bust)
            case Stood(who, turn), [last] if who < seats:
                now = last._replace(turn=turn, standing=play.with_item(last.standing, who, True))
            case Shown(shown, outcome), [last]:
                now = last._replace(hands=shown, outcome=outcome)
            case _:
                raise IllegalError("this event does not belong in a match of Rummy 21")
        return (*views, now)

    def check(self, views: tuple[Sight, ...], seat: int | None, waiting: tuple[int, ...]) -> None:
        require(bool(views), "the deal")
        require(waiting == (() if views[-1].outcome else (views[-1].turn,)), "the turn")
        start = 0
        for place, sight in enumerate(views):
            seats = len(sight.standing)
            require(sight.first < seats and (sight.turn or 0) < seats, "a seat")
            require(all(2 <= len(hand) <= NGERTU_CARDS for hand in sight.hands), "a hand")
            require(len(sight.hands) == seats, "the hands")
            require(sight.seat is None or all(sight.hands[sight.seat]), "the hand")
            if sight.outcome:
                _check_deal(views[start:place], sight)
                start = place + 1
            else:
                require(place == start or views[place - 1].turn is not None, "the turn")


RULEBOOK = Rummy21()


def retrace(deal: Deal) -> tuple[RummySession, list[tuple[int, Decision]]]:
    """A session of one deal that is given these hands, and the decisions that were made in it."""
    hands = tuple(tuple(map(str, hand)) for hand in deal.hands)
    seats, setup = (Seat(),) * len(hands), Setup(1, first=deal.first)
    session = Session.begin(RULEBOOK, setup, seats, Deals(0, (hands,)))
    return session, [(seat, Draw() if card else Stand()) for seat, card in deal.history]


def _ending(event: Event, deal: Deal) -> list[Event]:
    """The event, and the showing of the hands if it has ended the deal."""
    return [event, Shown(deal.hands, deal.outcome)] if deal.outcome else [event]


def _check_deal(sights: tuple[Sight, ...], shown: Sight) -> None:
    """Now that all the cards are known, the rules must lead to the same end."""
    hands = [shown.known(seat) for seat in range(len(shown.hands))]
    deal = play.begin([hand[:2] for hand in hands], shown.first)
    for before, after in pairwise(sights):
        require(deal.turn is not None and deal.turn == before.turn, "the turn")
        seat = deal.turn or 0
        drawn = hands[seat][len(before.hands[seat]) : len(after.hands[seat])]
        deal = play.draw(deal, drawn[0]) if drawn else play.stand(deal)
    require(bool(sights) and sight_of(deal, shown.seat) == shown, "the end of the deal")
