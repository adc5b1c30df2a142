"""Players who were written after Level 6 was finished. Never tune it against them."""

HELD_OUT = ()
