"""The heads that a player can choose, and those that stand for a seat."""

from sprites.characters.heads import HANDS, PAWS, Head, colours

_LASHES = ("lashes", *HANDS)

# A player's avatar is stored and sent as its place here, so the order is fixed.
AVATARS: tuple[Head, ...] = (
    Head("child_a"),
    Head(
        "child_b", _LASHES, colours(skin="#A8663F", top="#FFB81F", brow="#24142A", iris="#3A1C14")
    ),
    Head("cloud", HANDS, colours(skin="#96603C", top="#3DA9F0", brow="#1E1424", iris="#3A1C14")),
    Head("daisy", _LASHES, colours(skin="#E3A673", top="#F2709C")),
    Head(
        "ember",
        _LASHES,
        colours(skin="#FFD2B0", top="#2FA35C", brow="#B0431A", iris="#2E8B57"),
        ear_root=(38, -18),
    ),
    Head("kite", HANDS, colours(skin="#D99A66", top="#F0503C", brow="#2A1D1A")),
    Head(
        "moon", _LASHES, colours(skin="#F6C99B", top="#8A55DB", brow="#1E1B2E"), ear_root=(38, -18)
    ),
    Head("sunny", HANDS, colours(skin="#FFD9BD", top="#FF8A2B", brow="#B57A1C", iris="#2B7FD0")),
    Head(
        "fox",
        PAWS,
        colours(top="#F58A33", lid="#DE6D22", brow="#8A3A14", iris="#8A4A14", paw="#5A3028"),
        eyes_drop=-5,
        ear_root=(25, -28),
    ),
    Head("panda", PAWS, colours(top="#3A3F5C", paw="#454A6B"), ear_root=(26, -26)),
    Head(
        "frog",
        ("wide_face", "toes", *HANDS),
        colours(top="#6CCB4E", lid="#4FAE44", brow="#2C7A36", iris="#C97A14", paw="#8FDC68"),
        eyes_drop=-10,
        mouth_drop=-7,
    ),
    Head(
        "rabbit",
        ("buck_teeth", *PAWS),
        colours(top="#F1DFD2", lid="#DDC2B4", brow="#A07C6C", iris="#6A3A8A", paw="#FFFAF2"),
        eyes_drop=-4,
        ear_root=(17, -29),
    ),
)
two_children = AVATARS[0]._replace(partner=AVATARS[1])
empty_seat = Head("nobody", borrows=())
