"""The colours of the Balinese table."""

TEAK = "#7A4322"
TEAK_DARK = "#4A2412"
GOLD = "#F2B632"
INDIGO = "#232A6E"
# The trays that the seats' cards lie on, in the order of the seats.
TRAYS = ("#FFDCE5", "#CDEAFB", "#D6F2CF", "#E0D9FA", "#C9F2EA", "#FFDFC7", "#F9DBF5", "#D5E0FF")

CARD_RED = "#D0183A"
SAFE = "#17703F"
BUST = "#B3261E"
