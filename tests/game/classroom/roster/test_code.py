import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.roster.code import progress_code, read_code
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.standing import MAX_ANSWERS, Level, Standing, level_from, standing_of
from game.maths.skills import SKILLS
from game.pushpop.rules import PRESETS
from tests.game.classroom.roster.classes import some_player
from tests.game.progress.pupils import NEW

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
FIRST_RELEASE = "PT4Y YBV0 H000 0000 082G 015J"


@st.composite
def standings(draw):
    answers = draw(st.integers(0, MAX_ANSWERS))
    levels = st.dictionaries(st.sampled_from(SKILLS), st.sampled_from(list(Level)[1:]))
    source = draw(st.text("0123456789abcdef", min_size=5, max_size=5))
    return Standing(source, answers, draw(st.integers(0, answers)), draw(levels))


@given(standings())
def test_a_code_holds_the_whole_standing_whatever_its_case_and_spaces(standing):
    code = progress_code(standing)
    assert read_code(code) == standing
    assert read_code(" - ".join(code.lower().replace("0", "o").replace("1", "l"))) == standing


def test_a_code_of_the_first_release_still_reads():
    levels = {SKILLS[0]: Level.SECURE, SKILLS[9]: Level.NEEDS_HELP, SKILLS[30]: Level.PRACTISING}
    assert read_code(FIRST_RELEASE) == Standing("789ab", 120, 97, levels)


@pytest.mark.parametrize("number", range(3))
def test_every_wrong_swapped_missing_or_doubled_character_is_caught(number):
    code = progress_code(standing_of(some_player(number))).replace(" ", "")
    slips = set()
    for at in range(len(code)):
        before, here, after = code[:at], code[at], code[at + 1 :]
        slips |= {before + other + after for other in ("", here * 2, "?", *ALPHABET)}
        slips.add(before + after[:1] + here + after[1:])
    for slip in slips - {code}:
        with pytest.raises(RosterError) as caught:
            read_code(slip)
        assert caught.value.problem is Problem.CODE_MISTYPED


def test_codes_are_short():
    def length(player):
        return len(progress_code(standing_of(player)).replace(" ", ""))

    assert length(NEW) == 8
    assert length(some_player(1, PRESETS["within20"].skills)) <= 12
    fullest = Standing("f" * 12, MAX_ANSWERS, MAX_ANSWERS, dict.fromkeys(SKILLS, Level.SECURE))
    assert len(progress_code(fullest).replace(" ", "")) == 28


@given(st.text(ALPHABET + " -ß", max_size=50) | st.text(max_size=50))
def test_any_other_text_is_a_typing_mistake(text):
    """The fuzzer's "progress-code" goes on past the check."""
    with pytest.raises(RosterError, match="typing mistake"):
        read_code(text)


@pytest.mark.parametrize(
    ("recent", "level"),
    [
        ("", Level.UNTRIED),
        ("0", Level.PRACTISING),
        ("00", Level.NEEDS_HELP),
        ("1010101010", Level.NEEDS_HELP),
        ("1010101011", Level.PRACTISING),
        ("11111111", Level.PRACTISING),
        ("1111011111", Level.SECURE),
    ],
)
def test_levels(recent, level):
    assert level_from(recent) is level
