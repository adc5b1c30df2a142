"""The animals and robots who play PushPop for the computer."""

from sprites.characters.heads import CLAWS, PAWS, WINGS, Head, colours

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
chick = Head("pip", swaps=colours(skin="#FFDD4A", lid="#F7BC24", brow="#C9770E"), eyes_drop=-1)
penguin = Head("juno", swaps=colours(lid="#DFE8F7", brow="#263A72", iris="#1C8FE0"), eyes_drop=-1)
cat = Head(
    "momo",
    PAWS,
    colours(skin="#BBA2F2", top="#BBA2F2", brow="#4B3585", iris="#3FB45A", paw="#FFF6FB"),
    eyes_drop=-4,
)
robot = Head("zig", CLAWS, colours(top="#A3AFDB", paw="#FF9A3C"))
tin_robot = Head(
    "robo",
    CLAWS,
    colours(top="#A9B4D8", paw="#F0A869", lid="#E8B84E", brow="#6B3820", iris="#1C8FE0"),
    eyes_drop=-3.5,
)
