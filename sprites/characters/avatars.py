"""The heads that a player can choose, and those that stand for a seat."""

from sprites.characters.heads import Head, colours

_CHILD_A = Head("child_a")
_CHILD_B = Head("child_b", swaps=colours(skin="#A8663F", top="#FFB81F"))

AVATARS: tuple[Head, ...] = tuple(
    (_CHILD_A, _CHILD_B)[index % 2]._replace(eyes_drop=index / 100) for index in range(12)
)
two_children = _CHILD_A._replace(partner=_CHILD_B)
empty_seat = Head("nobody", borrows=())
