"""What the rivals say at the table: six words at most, and never at the child's expense."""

from enum import Enum, auto

from scenes.engine.i18n import N_, _
from scenes.table.characters import GUEST_BOT, face_of
from scenes.table.journey_banter import LINES


class Occasion(Enum):
    """What has just happened to the rival."""

    HELLO = auto()
    WINS_TRICK = auto()
    LOSES_TRICK = auto()
    PUSHED_DOWN = auto()
    POKED = auto()
    WINS_GAME = auto()
    LOSES_GAME = auto()


_LINES: dict[str, dict[Occasion, tuple[str, ...]]] = {
    "buddy": {
        Occasion.HELLO: (N_("Woof! Let’s play together!"), N_("Yay, my best friend is here!")),
        Occasion.WINS_TRICK: (N_("I fetched that one!"), N_("Look, my tail is wagging!")),
        Occasion.LOSES_TRICK: (N_("Good card! High paw!"), N_("Oops, I saw a squirrel.")),
        Occasion.PUSHED_DOWN: (N_("Whee! My ears are flapping!"), N_("Any bones down here?")),
        Occasion.POKED: (N_("Now scratch my ear!"), N_("Boop! That’s my nose!")),
        Occasion.WINS_GAME: (N_("That was fun! Again, again!"), N_("Let’s share my biscuit!")),
        Occasion.LOSES_GAME: (N_("You won! Happy tail dance!"), N_("Woof! I’m so proud of you!")),
    },
    "level1": {
        Occasion.HELLO: (N_("Peep! I hatched this morning!"), N_("Hello! Which way is up?")),
        Occasion.WINS_TRICK: (N_("Peep! Did I do that?"), N_("I picked the pretty one!")),
        Occasion.LOSES_TRICK: (N_("Ooh, your card is nice!"), N_("Can I eat this card?")),
        Occasion.PUSHED_DOWN: (N_("Flap, flap, flap!"), N_("Look, I’m flying! Downwards!")),
        Occasion.POKED: (N_("Peep! Mind my eggshell!"), N_("I’m mostly fluff!")),
        Occasion.WINS_GAME: (N_("I won? What’s winning?"), N_("Lucky me! Let’s play more!")),
        Occasion.LOSES_GAME: (N_("Hooray for you! Peep, peep!"), N_("Wow! Will you teach me?")),
    },
    "level2": {
        Occasion.HELLO: (N_("Beep! Friend found!"), N_("Fun mode is on!")),
        Occasion.WINS_TRICK: (N_("Zig, zag, zoom!"), N_("Beep! Happy lights on!")),
        Occasion.LOSES_TRICK: (N_("I zigged. You zagged!"), N_("Beep! Clever human spotted!")),
        Occasion.PUSHED_DOWN: (N_("Going down! Ding!"), N_("My bolts are rattling!")),
        Occasion.POKED: (N_("You found my giggle button!"), N_("Boing goes my antenna!")),
        Occasion.WINS_GAME: (N_("Time for my robot dance!"), N_("Good game! Press play again?")),
        Occasion.LOSES_GAME: (
            N_("You win! Loading applause…"),
            N_("Your brain has super batteries!"),
        ),
    },
    "level3": {
        Occasion.HELLO: (N_("Meow! Is nap time over?"), N_("This basket is so cosy.")),
        Occasion.WINS_TRICK: (N_("Pounce! Got it!"), N_("Purr, purr, perfect.")),
        Occasion.LOSES_TRICK: (N_("I was washing my paws."), N_("You’re quick as a cat!")),
        Occasion.PUSHED_DOWN: (N_("Cats land on their feet!"), N_("I meant to do that.")),
        Occasion.POKED: (N_("Purr. A little to the left."), N_("Mind the whiskers!")),
        Occasion.WINS_GAME: (N_("Lovely game. Now, a nap!"), N_("Fish for everyone!")),
        Occasion.LOSES_GAME: (N_("You win! Have my wool!"), N_("Meow! You earned a purr.")),
    },
    "level4": {
        Occasion.HELLO: (N_("Hoo-hoo! Welcome, young flyer!"), N_("I stayed up all day!")),
        Occasion.WINS_TRICK: (N_("I read that in a book."), N_("What a hoot!")),
        Occasion.LOSES_TRICK: (N_("A very wise card!"), N_("That made my head spin!")),
        Occasion.PUSHED_DOWN: (N_("Oh, my feathers!"), N_("Ah, gravity. How interesting!")),
        Occasion.POKED: (N_("Hoo? Hoo did that?"), N_("Is my bow tie straight?")),
        Occasion.WINS_GAME: (N_("You made me think hard!"), N_("A fine game! Tea, anyone?")),
        Occasion.LOSES_GAME: (N_("Wiser than an owl!"), N_("Top marks for you!")),
    },
    "level5": {
        Occasion.HELLO: (N_("Look! A flying penguin!"), N_("Hi! I brought snow cones!")),
        Occasion.WINS_TRICK: (N_("Surprise! Slip and slide!"), N_("I even surprised myself!")),
        Occasion.LOSES_TRICK: (N_("Brr, what a cool card!"), N_("Slippery flippers!")),
        Occasion.PUSHED_DOWN: (N_("Belly slide!"), N_("Time for a dive!")),
        Occasion.POKED: (N_("Ooh, warm fingers!"), N_("Wibble, wobble, waddle!")),
        Occasion.WINS_GAME: (N_("Waddle dance! Join in!"), N_("Cool game! One more?")),
        Occasion.LOSES_GAME: (N_("Flippers up for you!"), N_("You’re cooler than ice!")),
    },
    "level6": {
        Occasion.HELLO: (N_("Detective Scout, at your service!"), N_("I smell a good game!")),
        Occasion.WINS_TRICK: (N_("Aha! A clue!"), N_("My whiskers told me!")),
        Occasion.LOSES_TRICK: (N_("You’re full of surprises!"), N_("That goes in my notebook!")),
        Occasion.PUSHED_DOWN: (N_("Hold on to my hat!"), N_("Just looking for footprints!")),
        Occasion.POKED: (N_("The mask doesn’t come off!"), N_("Aha! A fingerprint!")),
        Occasion.WINS_GAME: (N_("Case closed! Snack time!"), N_("You were a tricky case!")),
        Occasion.LOSES_GAME: (N_("You cracked the case!"), N_("Hats off to you, detective!")),
    },
    GUEST_BOT: {
        Occasion.HELLO: (N_("Clank! Wound up and ready!"), N_("Hello, world!")),
        Occasion.WINS_TRICK: (N_("Tick, tock, it worked!"),),
        Occasion.LOSES_TRICK: (N_("That wasn’t in my program!"),),
        Occasion.PUSHED_DOWN: (N_("Clink, clank, clonk!"),),
        Occasion.POKED: (N_("Squeak! I need some oil."), N_("Knock, knock! Tin inside!")),
        Occasion.WINS_GAME: (N_("My gears say thank you!"),),
        Occasion.LOSES_GAME: (N_("You win! Clank, clank, hooray!"),),
    },
}
_LINES |= {
    name: {occasion: (line,) for occasion, line in zip(Occasion, lines, strict=True)}
    for name, lines in LINES.items()
}


def line_for(bot_name: str, occasion: Occasion, turn: int) -> str:
    """In the player's language. A bot with no character of its own speaks as the guest does."""
    lines = _LINES.get(face_of(bot_name), _LINES[GUEST_BOT])[occasion]
    return _(lines[turn % len(lines)])
