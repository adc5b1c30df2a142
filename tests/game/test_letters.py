import pytest

from game.letters import backspaced, cut, letters

FAMILY = "👩\u200d👧"


@pytest.mark.parametrize(
    "parts",
    [
        [],
        ["J", "o", "e\u0301"],
        [FAMILY, "👍🏽", "🇮🇩", "🇲🇽", "❤\ufe0f", "1\ufe0f\u20e3", "a"],
        ["ल", "क्ष्मी", " ", "प्रि", "या"],
        ["น้ำ", "เก่", "ง"],
        ["مُ", "حَ", "مَّ", "د"],
        ["\u1100\u1175\u11b7", "李"],
        ["\u200d", "李"],
    ],
)
def test_a_letter_keeps_its_marks_and_an_emoji_its_parts(parts):
    assert letters("".join(parts)) == parts


def test_a_cut_keeps_only_whole_letters():
    assert [cut(f"A{FAMILY}b", most) for most in range(6)] == [
        *("", "A", "A", "A", f"A{FAMILY}", f"A{FAMILY}b")
    ]


def test_backspace_takes_a_whole_emoji_but_one_mark():
    assert [backspaced(text) for text in ("", "Ab", f"A{FAMILY}", "मी")] == ["", "A", "A", "म"]
