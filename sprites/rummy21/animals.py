"""Animals of Bali's fields and shores, who take the computer's seats."""

from sprites.characters import wildlife
from sprites.characters.heads import HANDS, PAWS, Head, colours

_HOOVES = ("hooves", "lashes", *HANDS)

macaque, starling, turtle = wildlife.macaque, wildlife.starling, wildlife.turtle
duck = Head("duck", HANDS, colours(lid="#D2A468", brow="#7A4E28"), eyes_drop=-9)
cow = Head(
    "cow",
    _HOOVES,
    colours(top="#CF7C34", lid="#B4622A", brow="#6E3618"),
    eyes_drop=-13,
    mouth_drop=2,
    ear_root=(31, -19),
)
gecko = Head(
    "gecko",
    ("wide_face", "toes", *HANDS),
    colours(top="#74B4E0", lid="#5896CE", brow="#35649E", iris="#F5B81F", paw="#9CD0F0"),
    eyes_drop=-1,
)
deer = Head(
    "deer",
    _HOOVES,
    colours(top="#C8935A", lid="#C8935A", brow="#6E4224", paw="#C8935A"),
    eyes_drop=-5,
    ear_root=(32, -19),
)
squirrel = Head(
    "squirrel",
    ("buck_teeth", *PAWS),
    colours(top="#B8633C", lid="#B8633C", brow="#5E2A1C", paw="#FBE3C4", pad="#8A4038"),
    eyes_drop=-8,
    mouth_drop=-2,
    ear_root=(23, -28),
)
