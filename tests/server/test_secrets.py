"""Reads every message of whole games as plain text, against the deals that the seed gives."""

import json
import re
from random import Random

import pytest

from game.core.chance import derive
from game.pushpop.rules import PRESETS
from game.rooms.actions import Start
from game.rooms.values import Kind, Mode, Setup
from game.rummy21.play import deal_from, seeded_pack
from host.rooms.tickets import saved_ticket
from server.journal import recover
from tests.server.lessons import hunt, teach

CARD = re.compile(r'"([-+x/][0-9]+)"')
EXACT_CARD = re.compile(r'"([0-9]+/[0-9]+of)"')
PLAYING_CARD = re.compile(r'"([A2-9JQK][SHDC])"')


def truth(home):
    [path] = home.glob("rooms/*/*.jsonl")
    return recover(path).room


def cards_in(value, pattern=CARD):
    return pattern.findall(json.dumps(value))


def check_no_keys(client, room, clients):
    everything = "".join(client.heard)
    tokens = [saved_ticket(each.storage).token for each in clients]
    for secret in (room.opening.seed, *tokens, *room.tokens):
        assert secret not in everything
    # Nor in any other base: no long run of digits at all.
    assert not re.search("[0-9a-f]{13}", everything)


def check_pushpop(client, game, seat):
    """Returns how many tricks were seen. A card may be named once it is in hand or on the table."""
    hand, on_table, rounds, tricks = set(), set(), 0, 0
    for text in client.heard:
        message = json.loads(text)
        if message["type"] == "progress":
            continue
        for event in message.pop("events", []):
            if event["type"] == "began":
                hand, on_table, rounds, tricks = set(), set(), 0, 0
            elif event["type"] == "dealt":
                hand = set() if seat is None else set(map(str, game.deals[rounds][seat]))
                on_table, rounds = set(), rounds + 1
                assert set(cards_in(event)) == hand
            elif event["type"] == "thrown":
                throws = [card and str(card) for card in game.history[tricks].throws]
                assert event["cards"] == throws
                on_table, tricks = set(throws), tricks + 1
            assert set(cards_in(event)) <= hand | on_table
        assert set(cards_in(message)) <= hand | on_table
    return tricks


@pytest.mark.parametrize(
    "setup", [Setup(Kind.PUSHPOP, 4, Mode.PAIRS), Setup(Kind.PUSHPOP, 3, rules=PRESETS["within50"])]
)
def test_a_table_is_sent_no_hidden_card(net, home, setup):
    clients = net.table(3, setup)
    net.do(clients[0], Start())
    net.agree(clients)
    net.play_out(clients, Random(1), stop=lambda: clients[0].views[-1].trick >= 2)
    clients[1].resume()
    net.play_out(clients, Random(2))
    room = truth(home)
    for seat, client in enumerate(clients):
        assert (
            check_pushpop(client, room.match.session.state.game, seat)
            == room.match.session.state.game.trick
        )
        check_no_keys(client, room, clients)


def test_a_throw_changes_nothing_for_the_others_but_who_is_awaited(net):
    first, second, _ = clients = net.table(3, Setup(Kind.PUSHPOP, 3))
    net.do(first, Start())
    net.agree(clients)
    second.heard.clear()
    net.play_out([first], Random(1), stop=lambda: second.play.waiting == (1, 2))
    play = {"game": 1, "turn": 1, "stage": "throw", "seat": 1, "waiting": [1, 2]}
    assert list(map(json.loads, second.heard)) == [{"type": "state", "ack": 0, "play": play}]


def test_one_who_sits_down_after_a_game_is_not_shown_that_seats_cards(net, home):
    [host] = net.table(1, Setup(Kind.PUSHPOP, 2, rules=PRESETS["within20"]))
    net.do(host, Start())
    net.play_out([host], Random(1))
    late, game = net.join(host), truth(home).match.session.state.game
    assert check_pushpop(late, game, None) == game.trick


def test_a_class_is_sent_no_hidden_card_and_no_phone_learns_of_another_child(net, home):
    host, phones = net.classroom(4, Setup(Kind.CLASS, 3, rules=PRESETS["within100"]))
    nameless = net.join(host)
    net.do(host, Start())
    teach(net, host, phones, Random(1), wrong=phones[:1])
    net.agree([host, nameless])
    room, clients = truth(home), [host, nameless, *phones]
    for client, seat in zip(clients, (None, None, 0, 1, 2, 0), strict=True):
        assert (
            check_pushpop(client, room.match.session.state.game, seat)
            == room.match.session.state.game.trick
        )
        check_no_keys(client, room, clients)
    for number, phone in enumerate(phones):
        once_named = "".join(text for text in phone.heard if '"names"' not in text)
        assert set(re.findall(r"Child \d", once_named)) == {f"Child {number}"}
        assert '"spread":[' not in once_named


def check_fractions(client, game, seat):
    """As `check_pushpop`, for Star Hunt with cards that no number of the sky looks like."""
    hand, on_table, rounds, tricks = set(), set(), 0, 0
    for message in map(json.loads, client.heard):
        if message["type"] == "progress":
            continue
        for event in message.pop("events", []):
            if event["type"] == "starhunt-dealt":
                hand = set() if seat is None else set(map(str, game.deals[rounds][seat]))
                on_table, rounds = set(), rounds + 1
                assert set(cards_in(event, EXACT_CARD)) == hand
            elif event["type"] == "starhunt-thrown":
                assert event["cards"] == list(map(str, game.history[tricks].throws))
                on_table, tricks = set(event["cards"]), tricks + 1
            assert set(cards_in(event, EXACT_CARD)) <= hand | on_table
        assert set(cards_in(message, EXACT_CARD)) <= hand | on_table
    return tricks


@pytest.mark.parametrize(("mode", "teams"), [(Mode.ALONE, (0, 1, 0)), (Mode.TOGETHER, (0, 0, 0))])
def test_a_class_at_star_hunt_is_sent_no_hidden_card(net, home, mode, teams):
    host, phones = net.classroom(3, hunt("fractions", mode))
    nameless = net.join(host)
    net.do(host, Start())
    teach(net, host, phones, Random(1), wrong=phones[:1])
    net.agree([host, nameless])
    room, clients = truth(home), [host, nameless, *phones]
    for client, seat in zip(clients, (None, None, *teams), strict=True):
        assert check_fractions(client, room.match.game, seat) == room.match.game.trick
        check_no_keys(client, room, clients)
    for number, phone in enumerate(phones):
        once_named = "".join(text for text in phone.heard if '"names"' not in text)
        assert set(re.findall(r"Child \d", once_named)) == {f"Child {number}"}
        assert '"spread":[' not in once_named


def test_rummy_hands_are_secret_until_the_deal_ends(net, home):
    clients = net.table(3, Setup(Kind.RUMMY21, 5, deals=8))
    net.do(clients[0], Start())
    net.play_out(clients, Random(1))
    room = truth(home)
    for seat, client in enumerate(clients):
        deals, told, is_open = 0, [], False
        for message in map(json.loads, client.heard):
            for event in message.pop("events", []):
                if event["type"] == "rummy-dealt":
                    assert not is_open
                    pack = seeded_pack(derive(room.match.session.deals.seed, "deal", deals))
                    dealt = deal_from(pack, 5, deals % 5).hands[seat]
                    deals, told, is_open = deals + 1, [], True
                if event["type"] == "shown":
                    assert told == event["hands"][seat]
                    assert told[:2] == list(map(str, dealt))
                    is_open = False
                else:
                    told += cards_in(event, PLAYING_CARD)
            assert not cards_in(message, PLAYING_CARD)
        assert (deals, is_open) == (8, False)
        check_no_keys(client, room, clients)
