from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import MalformedError
from game.maths.cards import MULTIPLY, Card, Op
from game.maths.skills import SKILLS, Size, Skill, parse_skill, skill_of, sum_for
from game.maths.sums import Sum
from game.pushpop.rules import PRESETS
from tests.game.maths.sums import sum_


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("12+5", "add-20-plain"),
        ("8+5", "add-20-tricky"),
        ("18+5", "add-100-tricky"),
        ("42-10", "sub-100-plain"),
        ("500-3", "sub-1000-tricky"),
        ("7x8", "mul-100-plain"),
        ("17x3", "mul-100-tricky"),
        ("47x10", "mul-1000-plain"),
        ("7/2", "div-20-tricky"),
        ("2000/4", "div-large-plain"),
    ],
)
def test_skills_and_their_saved_keys(text, key):
    assert skill_of(sum_(text)).key == key
    assert parse_skill(key) == skill_of(sum_(text))


@given(st.integers(1, 999_999) | st.integers(1, 20), st.integers(1, 20), st.sampled_from(Op))
def test_every_sum_has_a_skill(score, number, op):
    assert skill_of(Sum(score, Card(number, op))) in SKILLS


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_presets_skills_are_those_of_its_typed_sums(rules):
    sums = (Sum(score, card) for score in range(1, min(rules.goal, 1_100)) for card in rules.deck)
    assert set(rules.skills) == {skill_of(each) for each in sums if each.is_typed(rules.goal)}


@pytest.mark.parametrize("skill", SKILLS, ids=lambda skill: skill.key)
def test_a_sum_can_be_made_for_every_skill(skill):
    made = [sum_for(skill, Random(seed)) for seed in range(20)]
    assert {skill_of(each) for each in made} == {skill}
    assert len(set(made)) > 5
    assert made[0] == sum_for(skill, Random(0))


def test_the_empty_cell_is_refused_rather_than_searched_for_ever():
    with pytest.raises(MalformedError):
        sum_for(Skill(MULTIPLY, Size.TO_20, True), Random(0))
