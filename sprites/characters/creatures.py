"""The animals and robots who play PushPop for the computer."""

from sprites.characters.heads import PAWS, WINGS, Head, colours

puppy = Head(
    "buddy",
    PAWS,
    colours(skin="#F2B666", top="#F2B666", brow="#7A4022"),
    eyes_drop=-10,
    ear_root=(29, -31),
    floppy=True,
)
owl = Head("hoot", WINGS)
raccoon = Head("scout", PAWS, colours(top="#9AA1B8", paw="#3B3D5E", pad="#A9A3C4"))
chick = penguin = owl
cat = robot = tin_robot = raccoon
