from random import Random

import pytest

from ai.pushpop.catalog import BUILT_IN
from game.maths.cards import parse_card
from game.pushpop.rules import PRESETS
from game.pushpop.state import Phase
from game.rooms.actions import (
    Choose,
    Configure,
    Fetch,
    Lock,
    Next,
    Remove,
    Say,
    Sit,
    StandIn,
    Start,
    TakeBack,
    Throw,
)
from game.rooms.news import Said
from game.rooms.retelling import HIDDEN
from game.rooms.values import Kind, Mode, Phrase, Reason, Setup, Stage
from host.rooms.client import Status
from tests.server.network import decision

FOUR = Setup(Kind.PUSHPOP, 4)
TWO = Setup(Kind.PUSHPOP, 2, rules=PRESETS["within20"])


def started(net, people, setup):
    clients = net.table(people, setup)
    assert net.do(clients[0], Start()) is None
    net.agree(clients)
    return clients


@pytest.mark.parametrize(
    ("mode", "people", "teams"),
    [
        (Mode.ALONE, 3, (0, 1, 2, 3)),
        (Mode.PAIRS, 3, (0, 1, 0, 1)),
        (Mode.TOGETHER, 3, (0, 0, 0, 1)),
        (Mode.TOGETHER, 2, (0, 0, 1, 1)),
    ],
)
def test_people_and_bots_play_a_whole_game_and_a_rematch(net, mode, people, teams):
    clients = started(net, people, FOUR._replace(mode=mode))
    net.play_out(clients, Random(1))
    first = clients[0].views
    assert first[-1].outcome
    assert first[-1].teams == teams
    assert {each.views[-1].history for each in clients} == {first[-1].history}
    assert len(first) == 1 + first[-1].round + 2 * first[-1].trick
    assert [each and each.name for each in clients[1].began.players][:2] == ["Host", "Guest 1"]
    assert clients[1].began.players[3] is None

    assert net.do(clients[0], Start()) is None
    net.until(lambda: all(each.play.game == 2 for each in clients))
    assert [game.phase for game in clients[0].views] == [Phase.DEAL, Phase.THROW]
    assert clients[0].views[1].hands[0] != first[1].hands[0]
    assert clients[0].views[1].hands[1] == (HIDDEN,) * 7


@pytest.mark.parametrize("bot", BUILT_IN)
def test_every_built_in_bot_can_fill_seats(net, bot):
    clients = started(net, 1, TWO._replace(seats=3, bot=bot))
    net.play_out(clients, Random(1))
    assert clients[0].views[-1].outcome


@pytest.mark.parametrize("seats", [3, 8])
def test_a_match_of_rummy(net, seats):
    clients = started(net, 3, Setup(Kind.RUMMY21, seats, deals=6))
    net.play_out(clients, Random(1))
    endings = [[sight[1:] for sight in each.views if sight.outcome] for each in clients]
    assert endings[0] == endings[1] == endings[2]
    assert [first for first, *_ in endings[0]] == [deal % seats for deal in range(6)]


@pytest.mark.parametrize(
    "setup",
    [
        FOUR._replace(bot="bots/mine.py:Bot"),
        FOUR._replace(bot="paper"),
        FOUR._replace(seats=5),
        FOUR._replace(seats=10**12),
        TWO._replace(mode=Mode.PAIRS),
        Setup(Kind.RUMMY21, 2),
        Setup(Kind.RUMMY21, 4, Mode.PAIRS),
        Setup(Kind.CLASS, 3, Mode.TOGETHER),
    ],
)
def test_an_impossible_setup_is_refused(net, setup):
    assert net.create(setup).ending is Reason.ILLEGAL
    host = net.create(FOUR)
    assert net.do(host, Configure(setup)) is Reason.ILLEGAL
    assert host.room.setup == FOUR


def test_the_lobby(net):
    host, guest = net.table(2, FOUR)
    assert net.do(guest, Sit(0)) is Reason.TAKEN
    assert net.do(guest, Sit(4)) is Reason.ILLEGAL
    assert net.do(guest, Sit(3)) is None
    assert net.do(host, Sit(3)) is None
    assert [each.seat for each in host.room.members] == [3, 0]
    assert net.do(host, Configure(TWO._replace(mode=Mode.TOGETHER))) is Reason.FULL
    assert net.do(host, Configure(TWO)) is None
    assert [each.seat for each in host.room.members] == [1, 0]
    assert net.join(host).ending is Reason.FULL
    assert net.do(host, Configure(FOUR)) is None
    assert net.do(host, Start()) is None
    assert net.join(host).ending is Reason.STARTED
    assert net.do(host, Configure(TWO)) is net.do(host, Sit(2)) is Reason.OUT_OF_TURN
    assert net.do(host, Fetch()) is net.do(host, Next()) is Reason.ILLEGAL


def test_a_code_may_be_typed_loosely_or_come_in_an_invitation(net):
    host = net.create(FOUR)
    code = host.room.code
    for typed in (f" {code[:3].lower()}-{code[3:]}", host.room.invitation):
        guest = net.client()
        guest.join(typed)
        assert net.enter(guest).room.code == code


def test_only_the_host_has_the_hosts_powers(net):
    host, guest = net.table(2, FOUR)
    for action in (Start(), Lock(True), Remove(0), StandIn(0), Configure(TWO), Sit(2, member=0)):
        assert net.do(guest, action) is Reason.NOT_HOST
    assert host.play is None


def test_a_removed_player_stays_out_of_a_locked_room(net):
    host, guest, other = net.table(3, FOUR)
    guest.close()
    assert net.do(host, Remove(guest.room.you.id)) is net.do(host, Lock(True)) is None
    assert guest.resume()
    assert net.enter(guest).ending is Reason.REMOVED
    assert net.join(host, storage=guest.storage).ending is Reason.LOCKED
    other.close()
    assert net.join(host, storage=other.storage).room.you.name == "Guest 2"


def test_a_bot_takes_the_seat_of_one_who_is_removed_or_leaves(net):
    host, removed, last = started(net, 3, FOUR)
    assert net.do(host, Remove(1)) is None
    net.until(lambda: removed.ending is Reason.REMOVED)
    host.leave()
    net.until(lambda: last.room.is_host)
    net.play_out([last], Random(1))
    assert not host.resume()


def test_out_of_turn_and_illegal_actions_change_nothing(net):
    host, guest = started(net, 2, TWO)
    card, before = host.views[-1].hands[0][0], host.play
    assert net.do(host, Throw(guest.views[-1].hands[1][0])) is Reason.ILLEGAL
    assert net.do(host, Throw(parse_card("x99"))) is Reason.ILLEGAL
    assert net.do(host, Choose(card, 0)) is net.do(host, Start()) is Reason.OUT_OF_TURN
    assert host.play == before
    assert net.do(host, Throw(card)) is None
    assert net.do(host, Throw(host.views[-1].hands[0][1])) is Reason.OUT_OF_TURN
    assert host.play.mine.card == card
    net.play_out([host, guest], Random(1))


def test_phrases_reach_teammates_only_and_not_too_often(net):
    clients = started(net, 4, FOUR._replace(mode=Mode.PAIRS))
    answers = [net.do(clients[0], Say(Phrase.HELP_ME)) for _ in range(4)]
    assert answers == [None, None, None, Reason.TOO_FAST]
    net.now += 4
    assert net.do(clients[0], Say(Phrase.THANKS)) is None
    net.play_out(clients, Random(1))
    heard = [Said(0, Phrase.HELP_ME)] * 3 + [Said(0, Phrase.THANKS)]
    assert [each.take_said() for each in clients] == [[], [], heard, []]
    assert net.do(net.table(2, FOUR)[0], Say(Phrase.HAPPY)) is Reason.ILLEGAL


def test_a_bot_stands_in_until_the_player_returns(net):
    host, guest = started(net, 2, TWO._replace(rules=PRESETS["classic"]))
    guest.close()
    net.until(lambda: not host.room.members[1].present)
    assert net.do(host, StandIn(1)) is None
    net.play_out([host], Random(1), stop=lambda: host.views[-1].trick >= 2)
    guest.resume()
    assert not net.enter(guest).room.you.stood_in
    assert guest.views[-1].history[:2] == host.views[-1].history[:2]

    assert net.do(host, StandIn(1)) is None
    net.until(lambda: guest.room.you.stood_in)
    assert net.do(guest, TakeBack()) is None
    assert not guest.room.you.stood_in


def test_while_the_host_is_away_another_may_call_a_stand_in_and_no_more(net):
    host, guest = started(net, 2, TWO)
    host.close()
    net.until(lambda: not guest.room.host_present)
    assert net.do(guest, StandIn(0)) is Reason.NOT_HOST
    for _ in range(2):
        net.now += 16
        assert net.do(guest, TakeBack()) is None
    net.until(lambda: guest.room.deputy == 1)
    assert net.do(guest, Remove(0)) is Reason.NOT_HOST
    assert net.do(guest, StandIn(0)) is None
    net.play_out([guest], Random(1))
    host.resume()
    assert net.enter(host).room.is_host
    assert host.play.stage is Stage.OVER
    assert net.do(guest, Start()) is Reason.NOT_HOST


def test_a_second_window_takes_over_the_seat(net):
    host, guest = started(net, 2, TWO)
    assert net.do(guest, decision(guest, Random(1))) is None
    second = net.join(host, storage=guest.storage)
    net.until(lambda: guest.status is Status.ENDED)
    assert guest.ending is Reason.REPLACED
    assert (second.play, second.views) == (guest.play, guest.views)
    net.play_out([host, second], Random(1))
