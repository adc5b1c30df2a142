"""The rivals and bosses who live in the journey's worlds."""

from sprites.characters.heads import HANDS, PAWS, WINGS, Head, colours

crab = Head("crab", HANDS, colours(lid="#F4553F", brow="#8A1E24"), eyes_drop=-31, mouth_drop=-3)
seal = Head(
    "seal",
    ("flippers", *PAWS),
    colours(top="#9DB1D2", lid="#B4C6E0", brow="#5A6890", iris="#2A3560"),
    eyes_drop=-7,
)
octopus = Head(
    "octopus", ("lashes", *HANDS), colours(lid="#C468E0", brow="#5E2488", iris="#0A9A94")
)
armadillo = Head(
    "armadillo",
    PAWS,
    colours(top="#E8B89A", lid="#E8B89A", brow="#6E4234", paw="#FADCC6"),
    eyes_drop=-5,
    mouth_drop=5,
    ear_root=(27, -28),
)
lion = Head(
    "lion",
    PAWS,
    colours(top="#FFC65A", lid="#FFC65A", brow="#8A3A18", iris="#A85A14"),
    eyes_drop=-6,
)
toucan = Head("toucan", WINGS, colours(lid="#4CC8F0", brow="#2E3354", wing="#3B4168"), eyes_drop=-9)
tiger = Head(
    "tiger",
    PAWS,
    colours(top="#FF9230", lid="#FFE2B8", brow="#3A2238", iris="#2FA05A"),
    eyes_drop=-6,
)
macaque = Head(
    "macaque", HANDS, colours(lid="#E8AC88", iris="#8A4A14"), eyes_drop=-3, ear_root=(35, -1)
)
starling = Head("starling", HANDS, colours(lid="#3D9BF0", brow="#4A5590"), eyes_drop=-4)
turtle = Head("turtle", HANDS, colours(lid="#6ABD8E", brow="#2F7D6B"), eyes_drop=-6, mouth_drop=-3)
husky = Head(
    "husky",
    PAWS,
    colours(top="#7C89B2", lid="#D8DFF2", brow="#66739C", iris="#2FB0F0", paw="#FFFFFF"),
    eyes_drop=-6,
)
walrus = Head(
    "walrus",
    ("flippers", *HANDS),
    colours(top="#A87058", lid="#BC8468", brow="#FFF4E0"),
    eyes_drop=-13,
    mouth_drop=4,
)
polar_bear = Head(
    "polar_bear",
    PAWS,
    colours(top="#F0F6FF", lid="#D2E0F4", brow="#8CA0C6", paw="#FFFFFF", pad="#5A6890"),
    eyes_drop=-10,
)
alien = Head(
    "alien",
    ("toes", *HANDS),
    colours(top="#E6EAFA", lid="#86E05A", brow="#2F8A4A", iris="#9A5CF0", paw="#86E05A"),
    mouth_drop=-1,
    ear_root=(16, -36),
)
