"""Star Hunt in a room, through real sockets."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest

from game.errors import MalformedError
from game.maths.cards import parse_card
from game.maths.topics import TOPICS
from game.rooms import actions
from game.rooms.actions import Configure, StandIn, Start
from game.rooms.values import Kind, Mode, Reason, Setup, Stage
from game.starhunt.events import Throw
from game.starhunt.rulebook import RULEBOOK
from game.starhunt.rules import Rules, Twist
from server.journal import recover
from tests.server.test_secrets import check_no_keys, truth

HUNT = Setup(Kind.STARHUNT, 2, hunt=Rules(TOPICS["tenths"], frozenset({Twist.APART}), 7))
CARD = re.compile(r'"([-+]0\.[0-9])"')


def test_a_game_outlasts_a_restart_and_nobody_is_sent_a_hidden_card(net, home):
    clients = net.table(2, HUNT)
    net.do(clients[0], Start())
    net.agree(clients)
    net.play_out(clients, Random(1), stop=lambda: clients[0].views[-1].trick >= 3)
    net.start()
    for client in clients:
        client.resume()
    net.play_out(clients, Random(2))
    room = truth(home)
    state = room.match.session.state
    assert max(state.game.points) >= 7
    for seat, client in enumerate(clients):
        assert client.views[-1] == RULEBOOK.view(state, [seat])
        check_no_keys(client, room, clients)
        hands = []
        for message in map(json.loads, client.heard):
            for event in message.pop("events", []):
                if event["type"] == "began":
                    hands = []
                elif event["type"] == "starhunt-dealt":
                    hands.append(CARD.findall(json.dumps(event)))
            assert not CARD.findall(json.dumps(message))
        assert hands == [list(map(str, dealt[seat])) for dealt in state.game.deals]


def test_a_throw_tells_the_other_seat_only_who_is_awaited(net):
    first, second = clients = net.table(2, HUNT)
    net.do(first, Start())
    net.agree(clients)
    second.heard.clear()
    net.play_out([first], Random(1), stop=lambda: second.play.waiting == (1,))
    play = {"game": 1, "turn": 1, "stage": "throw", "seat": 1, "waiting": [1]}
    assert list(map(json.loads, second.heard)) == [{"type": "state", "ack": 0, "play": play}]


def test_a_bot_stands_in(net):
    host, guest = net.table(2, HUNT._replace(bot="planner"))
    net.do(host, Start())
    net.do(host, StandIn(guest.room.you.id))
    net.play_out([host], Random(1))
    assert host.views[-1].outcome


def test_the_table_has_two_seats_and_no_teams(net):
    host, _guest = net.table(2, HUNT)
    assert net.join(host).ending is Reason.FULL
    for setup in (HUNT._replace(seats=3), HUNT._replace(mode=Mode.TOGETHER)):
        assert net.do(host, Configure(setup)) is Reason.ILLEGAL
    assert net.do(host, Configure(HUNT._replace(bot="level2"))) is Reason.ILLEGAL
    crowded, *_guests = net.table(3, Setup(Kind.PUSHPOP, 3))
    assert net.do(crowded, Configure(HUNT)) is Reason.FULL


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"seats": 3}, "for two sides, not 3"), ({"hunt": {"topic": "times-13"}}, "not 13"),
     ({"hunt": {"topic": "add-10", "twists": ["apart"]}}, "add-10 lacks"),
     ({"hunt": {"topic": "add-10", "goal": 11}}, "at most 10")],
)  # fmt: skip
def test_a_setup_that_cannot_be_is_refused_with_the_cause(net, change, cause):
    refusal = net.raw().enter("create", setup={"kind": "starhunt", "seats": 2} | change)
    assert cause in refusal["detail"]


def test_one_games_cards_cannot_be_thrown_in_another(net):
    [hunter], [racer] = net.table(1, HUNT), net.table(1, Setup(Kind.PUSHPOP, 2))
    teacher, [child] = net.classroom(1)
    for host in (hunter, racer, teacher):
        net.do(host, Start())
    net.agree([teacher, child])
    assert net.do(hunter, actions.Throw(parse_card("+1"))) is Reason.OUT_OF_TURN
    for client in (racer, child):
        assert net.do(client, Throw(hunter.views[-1].hands[0][0])) is Reason.OUT_OF_TURN


def test_a_server_from_before_star_hunt_is_called_another_version(net, monkeypatch):
    def as_it_read_then(text):
        raise MalformedError('"kind" must be one of pushpop, rummy21, class')

    monkeypatch.setattr(actions, "from_text", as_it_read_then)
    assert net.create(HUNT).ending is Reason.VERSION


def test_a_journal_of_version_3_still_opens(tmp_path):
    sample = Path(__file__).parents[1] / "samples" / "room-journal-v3.jsonl"
    room, _journal, damage = recover(Path(shutil.copy(sample, tmp_path)))
    assert (damage, room.setup.hunt, room.match.stage) == (None, HUNT.hunt, Stage.OVER)
