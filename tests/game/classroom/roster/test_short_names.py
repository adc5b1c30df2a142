import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.roster.short_names import shorter_forms


@pytest.mark.parametrize(
    ("name", "most", "short"),
    [
        ("Muhammad Rizky Pratama Wijaya", 18, "Muhammad Rizky P."),
        ("Muhammad Rizky Pratama Wijaya", 10, "M. Rizky"),
        ("García López, María José", 18, "María José G. L."),
        ("García López, María José", 10, "María José"),
        ("José García López", 8, "José G."),
        ("María José García López", 18, "María José G. L."),
        ("Ni Kadek Ayu Lestari", 16, "Ni Kadek Ayu L."),
        ("Ni Kadek Ayu Lestari", 5, "Ayu"),
        ("12. Maximiliana de la Cruz (2)", 22, "12. Maximiliana C. (2)"),
        ("Martin King, Jr.", 7, "Martin"),
        ("Smith, John Paul", 5, "John"),
        ("Ana López", 9, "Ana López"),
    ],
)
def test_the_given_name_is_the_last_to_go(name, most, short):
    assert next(form for form in shorter_forms(name) if len(form) <= most) == short


@given(st.text(max_size=60))
def test_any_name_begins_as_itself(name):
    assert shorter_forms(name)[0] == name
