"""What the animals say: six words at most, and never at the child's expense."""

from typing import NamedTuple

from scenes.engine.i18n import N_


class Lines(NamedTuple):
    bust: str
    wins: str
    # When a person has won.
    cheers: str


# In the order of their seats.
LINES = (
    Lines(
        N_("Too many nuts to carry!"), N_("I’ll bury this for later!"), N_("My tail salutes you!")
    ),
    Lines(N_("Tweet! I flew too high!"), N_("Time for my best song!"), N_("I’ll sing about you!")),
    Lines(N_("One banana too many!"), N_("Bananas for everyone!"), N_("Ooh, ooh! Well played!")),
    Lines(N_("Quack! In too deep!"), N_("Lucky duck, that’s me!"), N_("Quack, quack, hooray!")),
    Lines(N_("Back into my shell!"), N_("Slow and steady!"), N_("I’m clapping. Very slowly.")),
    Lines(N_("Moo! I’m too full!"), N_("Ring my cowbell!"), N_("Moo! You’re marvellous!")),
    Lines(
        N_("Oops, I lost my grip!"),
        N_("Sticky fingers, lucky cards!"),
        N_("To-kek! Sharp counting!"),
    ),
    Lines(N_("One leap too far!"), N_("Hop, skip, hooray!"), N_("Antlers off to you!")),
)
