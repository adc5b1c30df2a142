"""Both parsers, fuzzed: with any text, any JSON, and good messages with one part changed."""

import json
import re
from contextlib import suppress
from dataclasses import fields
from datetime import date
from fractions import Fraction
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.classroom.results import Results
from game.core import codec
from game.core.rulebook import Event
from game.errors import PushPopError
from game.maths.cards import ADD, parse_card
from game.maths.exact import ExactSum, parse_exact_card
from game.maths.sums import Answer, Sum
from game.maths.topics import TOPICS
from game.progress.outfit import Outfit
from game.progress.player import Player, Preferences
from game.pushpop.events import Capped, Dealt, Moved, Thrown
from game.pushpop.rules import Rules
from game.rooms import actions as a
from game.rooms import news as n
from game.rooms.values import Kind, Mode, Phrase, Reason, Setup, Stage
from game.rummy21.cards import DECK
from game.rummy21.events import Drew, RummyDealt, Shown, Stood
from game.rummy21.state import Ending, Outcome
from game.starhunt import events as hunt
from game.starhunt.rules import Rules as HuntRules
from game.starhunt.rules import Twist
from game.starhunt.state import Sky, SkyMark

CARD, TOKEN = parse_card("x4"), "ab" * 16
SETUP = Setup(Kind.PUSHPOP, 4, Mode.PAIRS, Rules((1, 2, 3, 4), (ADD,), 1, 5, 9, 3), "buddy", 7)
HUNT = Setup(Kind.STARHUNT, 2, hunt=HuntRules(TOPICS["fractions"], frozenset(Twist), 5))
HALF = parse_exact_card("1/2of")
ACTIONS = [
    *(a.Configure(SETUP), a.Sit(1, 2), a.Start(), a.Lock(True), a.Remove(1), a.Leave()),
    *(a.StandIn(1), a.TakeBack(), a.Say(Phrase.HAPPY), a.Throw(CARD), a.Choose(CARD, 1)),
    a.Dress(Outfit("whale", pet="cat")),
    *(a.Draw(), a.Stand(), a.Roster(("Ana", "Bé"))),
    *(a.Claim("Ana", 3, 1), a.Solve(3, 1)),
    *(a.Next(), a.LastRound(), a.Fetch()),
    *(a.Aim("meadow"), a.Pause(True), a.Report("a" * 12, 0, "0203", 2), a.HandIn("#receipt=R")),
    *(a.Reclaim("Ana", 1), a.Allow(1, True), a.EndNow(True)),
    *(hunt.Throw(HALF), hunt.Choose(HALF, 1), a.SolveExact(Fraction(-1, 4))),
]
SENT = [
    *(a.Create(TOKEN, SETUP, "Ana", 3, TOKEN), a.Join(TOKEN, "BCDFGH", "Ana", 1)),
    a.Create(TOKEN, HUNT),
    *(a.Resume(TOKEN), a.Ping(), a.Amend(TOKEN, TOKEN, ("Ana",), a.Renaming("Bé", "Bea"))),
    *(a.Request(5, each, 9 * isinstance(each, a.Timed)) for each in ACTIONS),
]
ANA, OPTION = n.Member(1, "Ana", 2, 0, False, True), n.Option(CARD, 0)
EVENTS = (
    *(n.Began(SETUP, (0, 1), (ANA, None)), Dealt((CARD,)), Thrown((CARD, None))),
    *(Moved(CARD, 1), Capped(7), RummyDealt(0, DECK[:2], 0), Drew(1, DECK[9], True, 0)),
    *(Stood(1, 2), Shown((DECK[:2],), Outcome(Ending.NGADU, (0,)))),
    *(hunt.Dealt(1, (HALF,)), hunt.Hung(Sky((20, 40), (SkyMark(10, -1),)))),
    *(hunt.Thrown((HALF, HALF)), hunt.Moved(HALF, 0)),
)
ROOM = n.RoomView("B", "BC", SETUP, ANA, 0, (ANA,), True, 1, False, (n.Listed("A", True),), False)
PLAY = n.PlayView(1, 2, Stage.SUM, 0, (1,), OPTION, (n.Votes(OPTION, 2),), (1,), (2,), (0,))
LESSON = n.Lesson(
    *("meadow", True, True, "b" * 12, (n.Counted("a" * 12, 2),), 3, 45),
    *(ExactSum(8, HALF), (n.Stuck(1, ExactSum(8, HALF)),)),
)
RESULTS = Results("b" * 12, "a" * 12, TOPICS["fractions"], date(2027, 3, 1))
HEARD = [
    n.State(3, ROOM, PLAY._replace(answer=Answer(0), spread=(n.Share(Answer(3, 1), 2),)), EVENTS),
    n.Error(Reason.FULL, "why", 3, True),
    n.Said(1, Phrase.THANKS),
    # Rooms send a player in version 1, from before Star Hunt.
    n.Progress((Player("a" * 12, "Ana", preferences=Preferences(game=Kind.PUSHPOP)),)),
    n.Pong(),
    n.Amended(TOKEN),
    n.State(
        3,
        ROOM._replace(asking=(ANA,), revision=2),
        PLAY._replace(ended=True, earlier=(Sum(7, CARD),)),
    ),
    n.State(3, play=PLAY._replace(chosen=n.Option(HALF, 1), earlier_exact=(ExactSum(8, HALF),))),
    n.State(3, play=n.PlayView(1, 0, Stage.AT_ONCE, lesson=LESSON)),
    n.Progress((), (n.Work("a" * 12, (RESULTS,), ("#receipt=R",)),)),
]
GOOD = [*map(a.to_text, SENT), *map(codec.to_text, HEARD)]
WORDS = sorted(set(re.findall(r'"([^"]*)"', "".join(GOOD))))
TEXTS = st.sampled_from(WORDS) | st.text(st.characters(), max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=4),
    max_leaves=6,
)
ODD = [None, True, -1, 0, 10**30, 1.0, float("nan"), "", "\ud800", "x" * 2_000, [], [[]], {}]


def kinds_of(union):
    """The classes that a message of this union or base class may be."""
    return set(codec._by_tag(get_args(union) or [union]).values())


def survives(text):
    """Either parser refuses it in words, or reads a value that it can write and read again."""
    for read, write in ((a.from_text, a.to_text), (n.from_text, codec.to_text)):
        message = None
        with suppress(PushPopError):
            message = read(text)
        if message is not None:
            assert read(write(message).encode().decode()) == message


def changed(value, new):
    """Every way to put `new` in the place of one part, or to leave one part out."""
    yield new
    if isinstance(value, dict):
        for name, item in value.items():
            yield {other: each for other, each in value.items() if other != name}
            yield from (value | {name: each} for each in changed(item, new))
    elif isinstance(value, list) and value:
        for place, item in enumerate(value):
            yield from ([*value[:place], each, *value[place + 1 :]] for each in changed(item, new))


def test_every_message_comes_back_as_it_went():
    assert {type(each) for each in ACTIONS} == kinds_of(a.Action)
    assert {type(each) for each in EVENTS} == kinds_of(Event)
    assert [a.from_text(a.to_text(each)) for each in SENT] == SENT
    assert [n.from_text(codec.to_text(each)) for each in HEARD] == HEARD


@pytest.mark.parametrize("odd", ODD, ids=lambda odd: ascii(odd)[:12])
def test_any_one_part_may_be_wrong(odd):
    for text in GOOD:
        for message in changed(json.loads(text), odd):
            survives(json.dumps(message))


@settings(max_examples=200)
@given(st.text(st.characters()) | VALUES.map(json.dumps))
def test_anything_at_all(text):
    survives(text)


@settings(max_examples=200)
@given(st.sampled_from(GOOD), st.integers(0, 999), st.integers(0, 6), TEXTS)
def test_a_good_message_with_its_text_garbled(text, at, cut, inserted):
    at %= len(text)
    survives(text[:at] + inserted + text[at + cut :])


def test_only_a_client_passes_over_unknown_fields():
    assert n.from_text('{"type":"pong","more":1}') == n.Pong()
    with pytest.raises(PushPopError, match="more"):
        a.from_text('{"type":"ping","more":1}')


def test_the_manual_names_every_part_of_the_protocol():
    manual = (Path(__file__).parents[3] / "docs/reference/protocol.md").read_text(encoding="utf-8")
    kinds = [kind for union in (a.Action, a.Entry, n.News, Event) for kind in kinds_of(union)]
    kinds.append(a.Amend)
    names = {codec.tag(kind) for kind in kinds} | {f.name for kind in kinds for f in fields(kind)}
    names |= {
        name
        for kind in (Setup, n.Member, n.RoomView, n.PlayView, n.Lesson, n.Work)
        for name in kind._fields
    }
    names |= {each.value for kind in (Kind, Mode, Phrase, Reason, Stage) for each in kind}
    assert names - set(re.findall(r"`([\w-]+)\??`", manual)) == set()
    examples = re.findall(r"```json\n(.*)\n```", manual)
    assert [type(a.from_text(each)) for each in examples] == [a.Create, a.Request]
