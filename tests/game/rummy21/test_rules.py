import json
from pathlib import Path

import pytest

from game.core.session import Session
from game.errors import IllegalError, PushPopError
from game.rummy21 import play, record
from game.rummy21.cards import DECK, SUITS, Card, total
from game.rummy21.counting import ace_in_question, last_sum
from game.rummy21.odds import odds_of
from game.rummy21.rulebook import RULEBOOK
from game.rummy21.state import Ending
from game.rummy21.view import sight_of

SAMPLES = Path(__file__).parents[2] / "samples"


def cards(ranks, seat=0):
    return tuple(Card(rank, SUITS[(seat + place) % 4]) for place, rank in enumerate(ranks))


def played(text, first=0):
    """Each seat draws its cards in order, and then stands."""
    hands = [cards(ranks, seat) for seat, ranks in enumerate(text.split())]
    deal = play.begin([hand[:2] for hand in hands], first)
    while (seat := deal.turn) is not None:
        rest = hands[seat][len(deal.hands[seat]) :]
        deal = play.draw(deal, rest[0]) if rest else play.stand(deal)
    assert list(deal.hands) == hands
    return deal


@pytest.mark.parametrize(
    ("hands", "ending", "winners"),
    [
        ("AK 23 QA", Ending.NGERUSAK, (0, 2)),
        ("AK AA 99", Ending.NGELIPER, (1,)),
        ("AA KA AA", Ending.NGELIPER, (0, 2)),
        ("223342 K9 Q8", Ending.NGERTU, (0,)),
        ("K65 223344 Q8", Ending.NGERTU, (1,)),
        ("223344 K9 232345", Ending.NGERTU, (2,)),
        ("223344 K9 33AA55", Ending.NGERTU, (0, 2)),
        ("22334K K7 Q8", Ending.NGADU, (2,)),
        ("A5A4 K9 Q8", Ending.NGADU, (0,)),
        ("KQ 992 J7", Ending.NGADU, (0, 1)),
        ("K6Q J59 Q8K", Ending.ALL_BUST, ()),
    ],
)
def test_every_way_that_a_deal_can_end(hands, ending, winners):
    deal = played(hands)
    assert deal.outcome == (ending, winners)
    written = record.Record(("a", "b", "c"), deal)
    assert record.from_json(json.loads(json.dumps(record.to_json(written)))) == written


@pytest.mark.parametrize(
    ("ranks", "worth", "addition", "ace"),
    [("K7", 17, "10+7", None), ("A5", 16, "11+5", 0), ("A5K", 16, "6+10", 0),
     ("A5A", 17, "16+1", 2), ("5AAAK", 18, "8+10", 1), ("K5A2", 18, "16+2", None)],
)  # fmt: skip
def test_a_total_and_the_addition_that_a_child_makes(ranks, worth, addition, ace):
    hand = cards(ranks)
    assert (total(hand), str(last_sum(hand)), ace_in_question(hand)) == (worth, addition, ace)


def test_turns_go_round_from_the_first_seat_and_the_pass_of_a_ngertu_is_finished():
    deal = played("232345 223344 K9", first=1)
    assert [turn.seat for turn in deal.history] == [1, 2, 0, 1, 0, 1, 0, 1, 0]


def test_what_the_rules_refuse():
    deal = play.begin([cards("K6"), cards("K7"), cards("23")], 0)
    with pytest.raises(IllegalError, match="must draw"):
        play.stand(deal)
    with pytest.raises(IllegalError, match="3 of KS"):
        play.draw(deal, Card("K", "S"))
    with pytest.raises(IllegalError, match="is over"):
        play.stand(played("AA 23 45"))


def test_the_odds_count_every_unseen_card():
    odds = odds_of(cards("K43"))
    assert (len(DECK), odds.safe, odds.unseen, odds.percent) == (96, 30, 93, 32)


def test_a_seat_sees_only_its_own_cards_until_the_end():
    deal = play.begin([cards("K6"), cards("Q7"), cards("23")], 0)
    assert sight_of(deal, 1).hands == ((None, None), cards("Q7"), (None, None))
    over = sight_of(played("KQ 99 J7"), 0)
    assert over.known(2) and not over.veiled().known(2) and over.veiled().outcome is None


@pytest.mark.parametrize(
    "change",
    [{"winners": []}, {"ending": "ngertu"}, {"first": 1}, {"version": 2}, {"totals": [1, 2, 3]},
     {"hands": [["TS", "2S"]] * 3}, {"turns": []}, {"players": ["a"]}, {"turns": 5}],
)  # fmt: skip
def test_a_false_record_is_refused(change):
    written = record.to_json(record.Record(("a", "b", "c"), played("KQ 992 J7")))
    with pytest.raises(PushPopError):
        record.from_json(written | change)


def test_version_1_records_and_matches_still_open():
    for line in (SAMPLES / "rummy21-records-v1.jsonl").read_text().splitlines():
        assert record.to_json(record.from_json(json.loads(line))) == json.loads(line)
    saved = json.loads((SAMPLES / "rummy21-match-v1.json").read_text())
    match = Session.load(RULEBOOK, saved["match"]).state
    assert [list(map(str, hand)) for hand in match.deal.hands] == saved["hands"]


def test_a_version_1_deal_that_was_won_as_dealt_and_not_yet_seen_opens_before_its_dealing():
    saved = json.loads((SAMPLES / "rummy21-untouched-v1.json").read_text())
    session = Session.load(RULEBOOK, saved)
    assert session.needs_deal and not session.work.is_booked(0, 0)
    assert session.deal().state.won == ((1,),)


@pytest.mark.parametrize(
    "change",
    [{"choices": "d" * 18}, {"choices": "x"}, {"seed": "x"}, {"seats": []}, {"won": [[9]]}],
)
def test_a_damaged_match_is_refused(change):
    saved = json.loads((SAMPLES / "rummy21-match-v1.json").read_text())["match"]
    with pytest.raises(PushPopError):
        Session.load(RULEBOOK, saved | change)
