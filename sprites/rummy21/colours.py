"""The colours of the Balinese table."""

TEAK = "#6B3A1C"
TEAK_DARK = "#43220F"
TEAK_LIGHT = "#B5793F"
STRAW = "#E9CB8B"
GOLD = "#F2B632"
# The cloth under a player's own hand, and the dye of the cards' backs.
INDIGO = "#232A6E"
MADDER = "#9E1F32"

CARD_RED = "#C8102E"
CARD_BLACK = "#17172B"
SAFE = "#17703F"
BUST = "#B3261E"
