"""Cut the game's font out of Andika Bold: python build/make_font.py path/to/Andika-Bold.ttf"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "sprites" / "assets" / "fonts"
# Latin with its extensions and Vietnamese, Cyrillic, punctuation, and the minus sign.
RANGES = "20-7E,A0-17F,18F,1A0-1B0,218-21B,259,2BB-2BC,400-45F,490-491,1EA0-1EF9,2013-2026,2212"
# The licence reserves the name Andika for the unmodified font.
NAMES = {1: "PushPop Sans", 3: "PushPopSans-Bold", 4: "PushPop Sans Bold", 6: "PushPopSans-Bold"}
STYLE_AND_LICENCE = [0, 2, 5, 13, 14]


def main(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    # No shaping features: the browser's SDL has no HarfBuzz, and text must be as wide everywhere.
    options = subset.Options(layout_features=[], hinting=False, name_IDs=STYLE_AND_LICENCE)
    options.drop_tables += ["Silt", "GPOS", "GSUB", "GDEF"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(RANGES))
    cutter.subset(font)
    for number, name in NAMES.items():
        font["name"].setName(name, number, 3, 1, 0x409)

    # A line 1.3 em high, with digits in its middle.
    em = font["head"].unitsPerEm
    above, below = em, round(0.3 * em)
    font["hhea"].ascent, font["hhea"].descent = above, -below
    metrics = font["OS/2"]
    metrics.sTypoAscender, metrics.sTypoDescender = above, -below
    metrics.usWinAscent, metrics.usWinDescent = above, below

    font.save(FONTS / "PushPopSans-Bold.ttf")
    characters = "".join(map(chr, sorted(font.getBestCmap())))
    (FONTS / "characters.txt").write_text(characters, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
