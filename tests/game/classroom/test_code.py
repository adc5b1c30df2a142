import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.classroom.code import SEEDS, CodeError, Deal, Fault, read_code, write_code
from game.classroom.draft import Draft, Flaw
from game.classroom.link import link_to, site_address
from game.errors import IllegalError
from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Op
from game.pushpop.rules import PRESETS

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SMALL = Draft.of(PRESETS["within20"])
TABLES = Draft(frozenset({MULTIPLY, DIVIDE}), 2, 9, 5, 24, 5_000, 10)
# Codes that are out in the world. They must mean the same for ever.
ISSUED = {
    "P200-56VQ": Deal(PRESETS["within100"], 5),
    "RR4J-MA25-816C-1SV7-B": Deal(TABLES.rules(), 12_345),
}

drafts = st.builds(
    Draft,
    st.frozensets(st.sampled_from(Op), min_size=2),
    st.integers(1, 8),
    st.integers(12, 20),
    st.integers(1, 10),
    st.integers(1, 999) | st.integers(1, 499_999),
    st.integers(500_000, 1_000_000) | st.just(1000),
    st.integers(0, 99),
)


@pytest.mark.parametrize("code", ISSUED)
def test_an_issued_code_keeps_its_meaning(code):
    assert read_code(code) == ISSUED[code]
    assert write_code(ISSUED[code]).replace("-", "") == code.replace("-", "")


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_preset_takes_eight_characters(rules):
    code = write_code(Deal(rules, SEEDS - 1))
    assert len(code.replace("-", "")) == 8
    assert read_code(code) == (rules, SEEDS - 1)
    assert Draft.of(rules).rules() is rules


@settings(max_examples=60)
@given(drafts, st.integers(0, SEEDS - 1))
def test_any_possible_game_comes_back_from_its_code(draft, seed):
    assume(not draft.flaw)
    assert read_code(write_code(Deal(draft.rules(), seed))) == (draft.rules(), seed)


@pytest.mark.parametrize(
    "typed",
    ["p20056vq", " P2 00 56 vq\n", "P2OO–56VQ", "https://a.example/?code=P200-56VQ&hide=rummy21"],
)
def test_case_spaces_and_lookalikes_do_not_matter(typed):
    assert read_code(typed) == ISSUED["P200-56VQ"]


@pytest.mark.parametrize("code", ISSUED)
def test_every_single_slip_is_caught(code):
    code = code.replace("-", "")
    slips = set()
    for at in range(len(code)):
        before, after = code[:at], code[at + 1 :]
        slips |= {before + after, before + after[:1] + code[at] + after[1:]}
        slips |= {before + other + rest for other in ALPHABET for rest in (after, code[at:])}
    for slip in slips - {code}:
        with pytest.raises(CodeError):
            read_code(slip)


@pytest.mark.parametrize("typed", ["", "hello", "00000000", "P200-56V€", "P" * 100_000])
def test_nonsense_is_refused(typed):
    with pytest.raises(CodeError) as refusal:
        read_code(typed)
    assert refusal.value.fault is Fault.MISTYPED


def test_a_later_format_asks_for_a_newer_game():
    with pytest.raises(CodeError, match="newer"):
        read_code("S2005504")


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"hand": 11}, Flaw.OUT_OF_RANGE),
        ({"operations": frozenset()}, Flaw.NO_OPERATION),
        ({"lowest": 6}, Flaw.NO_NUMBER),
        ({"goal": 10}, Flaw.GOAL_NOT_ABOVE_START),
        ({"hand": 6}, Flaw.TOO_FEW_CARDS),
        ({"operations": frozenset({MULTIPLY, DIVIDE}), "highest": 1}, Flaw.NOTHING_CHANGES),
        ({"start": 61, "goal": 122}, Flaw.OUT_OF_REACH),
        ({"operations": frozenset({ADD}), "hand": 2, "goal": 9999, "cap": 0}, Flaw.OUT_OF_REACH),
    ],
)
def test_an_impossible_game_is_refused_with_its_cause(changes, flaw):
    draft = SMALL._replace(**changes)
    assert draft.flaw is flaw
    with pytest.raises(IllegalError):
        draft.rules()


def test_one_way_to_win_is_enough():
    assert not SMALL._replace(start=61, goal=121).flaw
    only_down = SMALL._replace(operations=frozenset({SUBTRACT}), hand=2)
    assert not only_down.flaw
    assert not only_down.can_reach_goal


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("school.example/pushpop/", "https://school.example/pushpop/"),
        (" HTTP://school.example?lang=es ", "http://school.example/"),
        ("192.168.1.20:8000", "http://192.168.1.20:8000/"),
        ("two words", None),
        ("javascript:alert(1)", None),
    ],
)
def test_a_typed_address_is_tidied_or_refused(typed, address):
    assert site_address(typed) == address


def test_a_link_can_hide_rummy():
    assert link_to("http://a/", "X", hides_rummy=True) == "http://a/?code=X&hide=rummy21"
    assert link_to("http://a/", "X", hides_rummy=False) == "http://a/?code=X"


@pytest.mark.parametrize("code", ["P200-56VQ", "RW2A-WE22-M1B7-MHYTF"])
def test_a_missing_or_extra_character_is_told_and_none_stands_alone(code):
    assert write_code(read_code(code)) == code
    for typed, surplus in ((code[:2] + code[3:], -1), (code + "7", 1), (code[:-1] + "7", 0)):
        with pytest.raises(CodeError) as refusal:
            read_code(typed)
        assert refusal.value.surplus == surplus


def test_released_presets_keep_their_places():
    released = ("within20", "within50", "within100", "within1000", "classic", "tens", "party")
    codes = [write_code(Deal(PRESETS[name], 0)) for name in released]
    assert [code[:2] for code in codes] == [f"P{place}" for place in range(7)]
