from collections import Counter
from datetime import date
from random import Random

import pytest

from game.errors import PushPopError
from game.pushpop.play import find_move
from game.pushpop.rules import PRESETS
from game.rooms import actions as a
from game.rooms.class_room import ClassRoom
from game.rooms.news import Began
from game.rooms.room import Opening
from game.rooms.table_room import TableRoom
from game.rooms.updates import Teller
from game.rooms.values import Kind, Mode, Setup, Stage
from game.rummy21.view import sight_of
from game.starhunt import events as hunt

DAY = date(2026, 9, 1)
CLASSIC = Setup(Kind.CLASS, 2, rules=PRESETS["classic"])


def opened(setup, seed=0):
    opening = Opening("BCDFGH", "BCDFGHJ", f"{seed:032x}", setup)
    room = (ClassRoom if setup.kind is Kind.CLASS else TableRoom)(opening)
    return room, room.admit("host", "Host", 0)


def lesson(children, seed=0):
    room, host = opened(CLASSIC, seed)
    phones = [room.admit(str(number), "", 0) for number in range(children)]
    for phone in phones:
        room.apply(phone, a.Claim(f"Child {phone.id}"), DAY)
    room.apply(host, a.Start(), DAY)
    return room, host, phones


def test_a_tie_goes_to_each_leader_about_equally_and_never_to_another():
    places = Counter()
    for seed in range(200):
        room, host, phones = lesson(10, seed)
        hand = room.match.game.hands[0]
        for phone, place in zip(phones[::2], (1, 1, 5, 5, 6), strict=True):
            room.apply(phone, a.Throw(hand[place]), DAY)
        room.apply(host, a.Next(), DAY)
        places[hand.index(room.match.game.thrown[0][0])] += 1
    assert places.keys() == {1, 5}
    assert 75 < places[1] < 125


def test_with_no_votes_any_card_is_thrown_and_no_team_harms_itself():
    places = set()
    for seed in range(60):
        room, host, _ = lesson(0, seed)
        hand = room.match.game.hands[0]
        for _ in range(2):
            room.apply(host, a.Next(), DAY)
        game = room.match.game
        places.add(hand.index(game.thrown[0][0]))
        assert game.favours(game.mover, find_move(game, *room.match.chosen)) >= 0
    assert places == set(range(7))


@pytest.mark.parametrize(("steps", "cap"), [(0, 7), (1, 7), (6, 7), (26, 7), (27, 14), (28, 14)])
def test_the_last_round_ends_with_its_cards(steps, cap):
    room, host, _ = lesson(0, seed=1)
    for _ in range(steps):
        room.apply(host, a.Next(), DAY)
    turn = room.turn
    room.apply(host, a.LastRound(), DAY)
    assert (room.match.game.rules.cap, room.turn) == (cap, turn)
    while room.is_playing:
        room.apply(host, a.Next(), DAY)
    assert room.match.game.trick <= cap


def test_phones_that_left_without_a_name_make_way():
    room, _ = opened(CLASSIC)
    guests = [room.admit(str(number), "", 0) for number in range(80)]
    guests[0].present = True
    with pytest.raises(PushPopError):
        room.admit("late", "", 0)
    assert room.idler() is guests[1]


def random_plays(rng, room, target):
    if room.setup.kind is Kind.STARHUNT:
        card = rng.choice(room.setup.hunt.sets[0].deck)
        return hunt.Throw(card), hunt.Choose(card, target)
    card = rng.choice(room.setup.rules.deck)
    return a.Throw(card), a.Choose(card, target)


def random_action(rng, room):
    small = rng.randrange(5)
    if rng.random() < 0.9:
        likely = [*random_plays(rng, room, small), a.Draw(), a.Stand(), a.Solve(small)]
        return rng.choice([*likely, a.Next(), a.Start(), a.Claim(f"Child {small}")])
    setup = room.setup._replace(seats=small, mode=rng.choice(list(Mode)))
    member = rng.choice([*room.people, 999])
    return rng.choice(
        [
            *(a.Configure(setup), a.Sit(small, member), a.Remove(member), a.StandIn(member)),
            *(a.TakeBack(), a.LastRound(), a.Roster(("Ana", ""))),
        ]
    )


@pytest.mark.parametrize("kind", Kind)
def test_in_any_order_of_actions_a_refusal_changes_nothing_and_clients_keep_up(kind):
    rng, finished = Random(1), set()
    room, host = opened(
        Setup(kind, min(3, kind.rulebook.seats[-1]), rules=PRESETS["within20"], deals=2)
    )
    tellers, copies = {host.id: Teller(room, host)}, {}
    for step in range(2_500):
        person, refused = rng.choice(list(room.people.values())), False
        try:
            if len(room.people) < 6 and rng.random() < 0.05:
                guest = room.admit(str(step), "", 0)
                tellers[guest.id] = Teller(room, guest)
            elif (seat := room.bot_to_play()) is not None and rng.random() < 0.5:
                room.bot_decides(seat, rng.choice([*random_plays(rng, room, seat), a.Draw()]))
            else:
                request = a.Request(1, random_action(rng, room), room.turn)
                room.permit(person, request)
                room.apply(person, request.action, DAY)
        except PushPopError:
            refused = step > 0
        for person in room.people.values():
            if state := tellers[person.id].next_state():
                assert not refused
                check_copy(room, person, state, copies)
        if room.match and room.match.stage is Stage.OVER:
            finished.add(room.games)
    assert finished


def check_copy(room, person, state, copies):
    play, copy = room.play_view(person), copies.get(person.id, ())
    rulebook, seats = room.setup.kind.rulebook, room.setup.seats
    for event in state.events:
        if isinstance(event, Began):
            copy = rulebook.first_views(rulebook.room_setup(event.setup, event.teams), seats)
        else:
            copy = rulebook.follow(copy, event, play.seat, seats)
    copies[person.id] = copy
    if play and room.setup.kind is Kind.RUMMY21:
        assert copy[-1] == sight_of(room.match.session.state.deal, play.seat)
    elif play:
        game = room.match.session.state.game
        assert copy[-1]._replace(hands=game.hands, deals=game.deals) == game
        assert list(map(len, copy[-1].hands)) == list(map(len, game.hands))
        assert play.seat is None or copy[-1].hands[play.seat] == game.hands[play.seat]
