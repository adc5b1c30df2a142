"""The music of each world. Each has its own tune, key, tempo and instruments."""

from build.audio.instruments import (
    bamboo,
    blip,
    drum,
    flute,
    gangsa,
    guitar,
    kalimba,
    marimba,
    music_box,
    pan_pipes,
    pluck,
    steel_pan,
    strings,
    suling,
    surf,
    theremin,
    whistle,
    woodblock,
)
from build.audio.music import Part, Piece
from sounds.cues import Music

# C major: a stroll on the marimba, which a flute joins.
_MEADOW = Piece(
    100,
    (
        Part(marimba, 0.6, 3),
        Part(flute, 0.16, 1.8, bars=slice(8, None)),
        Part(pluck, 0.5, 3.6, "0 . . . 0 . . ."),
        Part(pluck, 0.2, 2, ". . 12 . . . 12 ."),
    ),
    """
    C3 E4 G4 | E5 .  G5 .  E5 D5 C5 .
    A2 C4 E4 | A4 .  C5 D5 E5 .  .  .
    F3 A3 C4 | A5 .  G5 .  F5 E5 C5 .
    G3 B3 D4 | D5 .  .  E5 D5 .  .  .
    C3 E4 G4 | E5 .  G5 .  C6 .  G5 .
    A2 C4 E4 | A5 G5 E5 .  C5 .  .  .
    F3 A3 C4 | A4 C5 F5 .  E5 .  D5 .
    C3 E4 G4 | C5 .  .  .  .  .  .  .
    F3 A3 C4 | .  .  A4 C5 F5 .  A5 .
    E3 G3 B3 | G5 .  .  .  E5 .  .  .
    D3 F4 A4 | .  .  D5 E5 F5 .  D5 .
    A2 C4 E4 | E5 .  .  .  C5 .  .  .
    F3 A3 C4 | .  .  C5 F5 A5 .  G5 F5
    C3 E4 G4 | E5 .  G5 .  C5 .  .  .
    D3 F4 A4 | D5 .  F5 .  A4 .  C5 .
    G3 B3 D4 | D5 .  B4 .  G4 .  .  .
    """,
    swing=0.12,
)

# G major: a lazy calypso on a steel pan, with a ukulele and the surf.
_SEASIDE = Piece(
    108,
    (
        Part(steel_pan, 0.5, 2.6),
        Part(pluck, 0.5, 2.8, "0 . . 0 . . 0 ."),
        Part(pluck, 0.11, 1.4, ". . 123 . . 321 . ."),
        Part(surf, 0.16, 14, "1 . . . . . . .", bars=slice(None, None, 4)),
    ),
    """
    G2  G3  B3  D4  | B4  .   .   D5  .   .   G5  .
    C3  G3  C4  E4  | E5  .   .   G5  .   E5  C5  .
    D3  A3  D4  F#4 | D5  .   .   A4  .   B4  C5  .
    G2  G3  B3  D4  | B4  -   -   G4  -   -   .   .
    G2  G3  B3  D4  | B4  .   .   D5  .   .   G5  .
    C3  G3  C4  E4  | A5  .   .   G5  .   E5  G5  .
    D3  A3  D4  F#4 | F#5 .   .   D5  .   E5  F#5 .
    G2  G3  B3  D4  | G5  -   -   -   .   .   .   .
    C3  G3  C4  E4  | .   E5  .   E5  G5  .   E5  .
    G2  G3  B3  D4  | .   D5  .   D5  G5  .   D5  .
    A2  A3  C4  E4  | .   C5  .   C5  E5  .   D5  C5
    E3  G3  B3  E4  | B4  -   -   -   .   .   .   .
    C3  G3  C4  E4  | .   E5  .   E5  G5  .   A5  .
    G2  G3  B3  D4  | G5  .   .   D5  .   .   B4  .
    D3  A3  D4  F#4 | A4  .   .   C5  .   B4  A4  .
    G2  G3  B3  D4  | G4  -   -   -   .   .   .   .
    """,
)

# A minor: someone whistles to a guitar, on a slow horse.
_CANYON = Piece(
    80,
    (
        Part(whistle, 0.3, 0.95),
        Part(guitar, 0.4, 4, "0 . . . 1 . . ."),
        Part(guitar, 0.17, 2.5, ". . 23 . . . 23 ."),
        Part(woodblock, 0.1, 0.3, ". . 3 2 . . 3 2", octave=1),
    ),
    """
    A2 E3 C4 E4 | E5 -  -  A5 E5 -  -  -
    G2 D3 B3 D4 | D5 -  B4 D5 G5 -  -  .
    A2 E3 C4 E4 | E5 -  -  A5 C6 -  B5 A5
    E2 E3 B3 E4 | E5 -  -  -  -  -  .  .
    F2 F3 A3 C4 | A5 -  -  G5 F5 -  C5 -
    C3 G3 C4 E4 | E5 -  G5 -  C5 -  -  .
    G2 D3 B3 D4 | D5 -  -  E5 D5 -  B4 -
    A2 E3 C4 E4 | A4 -  -  -  -  -  .  .
    D3 A3 D4 F4 | .  .  D5 F5 A5 -  -  -
    A2 E3 C4 E4 | .  .  C5 E5 A5 -  G5 -
    G2 D3 B3 D4 | D5 -  -  E5 G5 -  B4 -
    A2 E3 C4 E4 | A4 -  -  -  .  .  .  .
    """,
    swing=0.3,
    echo=0.22,
)

# D Dorian, in six-eight: pan pipes over a trickling kalimba and hand drums.
_JUNGLE = Piece(
    86,
    (
        Part(pan_pipes, 0.28, 0.9),
        Part(kalimba, 0.3, 2.4, "1 . 2 3 . 2"),
        Part(kalimba, 0.4, 5, "0 . . . . ."),
        Part(drum, 0.26, 0.6, ". . . 0 . 1"),
    ),
    """
    D3 A3 D4 F4 | A4 -  D5 F5 -  E5
    G3 B3 D4 G4 | D5 -  -  B4 -  .
    D3 A3 D4 F4 | A4 -  D5 F5 -  G5
    A2 A3 C4 E4 | E5 -  -  -  .  .
    F3 A3 C4 F4 | A5 -  G5 F5 -  C5
    G3 B3 D4 G4 | D5 -  G5 B4 -  .
    C3 G3 C4 E4 | C5 D5 E5 G5 -  E5
    D3 A3 D4 F4 | D5 -  -  -  .  .
    G3 B3 D4 G4 | .  .  .  B4 D5 G5
    D3 A3 D4 F4 | A5 -  -  F5 -  .
    G3 B3 D4 G4 | .  .  .  B4 D5 G5
    C3 G3 C4 E4 | E5 -  -  C5 -  .
    F3 A3 C4 F4 | F5 -  E5 C5 -  A4
    C3 G3 C4 E4 | G4 -  C5 E5 -  C5
    D3 A3 D4 F4 | D5 -  -  -  -  .
    D3 A3 D4 F4 | .  .  .  .  .  .
    """,
    echo=0.15,
)

# Five notes from E, near a slendro scale: a suling flute over a bamboo rindik.
_BALI = Piece(
    92,
    (
        Part(suling, 0.24, 0.98),
        Part(bamboo, 0.32, 1.2, "1 2 . 3 2 . 1 3"),
        Part(bamboo, 0.42, 3, "0 . . . 0 . . ."),
        Part(gangsa, 0.2, 10, "0 . . . . . . .", bars=slice(None, None, 4)),
    ),
    """
    E3 E4 G4 B4 | B4 -  -  -  D5 E5 -  -
    G3 D4 G4 A4 | G5 -  -  E5 D5 -  B4 -
    A3 E4 A4 B4 | A4 -  B4 D5 E5 -  D5 -
    E3 E4 G4 B4 | B4 -  -  -  -  -  .  .
    G3 D4 G4 B4 | D5 -  E5 G5 -  -  A5 -
    A3 E4 A4 B4 | B5 -  A5 -  G5 A5 E5 -
    D3 D4 E4 A4 | D5 -  -  E5 G5 -  D5 -
    E3 E4 G4 B4 | E5 -  -  -  -  -  .  .
    A3 E4 A4 B4 | .  .  .  .  E5 D5 B4 A4
    G3 D4 G4 B4 | B4 -  -  -  D5 -  B4 -
    D3 D4 E4 A4 | A4 -  -  B4 A4 -  G4 -
    E3 E4 G4 B4 | E4 -  -  -  .  .  .  .
    """,
)

# B flat Lydian: a slow waltz on a music box, over strings.
_AURORA = Piece(
    76,
    (
        Part(music_box, 0.45, 4.5),
        Part(strings, 0.1, 6.6, "012 . . . . ."),
        Part(music_box, 0.13, 3, ". . 1 . 2 .", octave=1),
    ),
    """
    Bb2 F3  D4  | F5  .   .   .   Bb5 C6
    Bb2 G3  E4  | E6  -   .   .   C6  .
    Bb2 F3  D4  | D6  .   .   C6  Bb5 .
    A2  F3  C4  | A5  -   -   .   .   .
    G2  G3  D4  | G5  .   .   A5  Bb5 .
    D3  A3  F4  | D6  .   A5  .   F5  .
    C3  G3  E4  | E5  .   G5  .   C6  .
    Bb2 F3  D4  | D6  -   -   .   .   .
    F3  A3  C4  | F6  .   .   E6  C6  .
    D3  A3  F4  | D6  -   .   .   A5  .
    G2  G3  D4  | Bb5 .   D6  .   G5  .
    A2  A3  E4  | A5  -   -   .   .   .
    Bb2 F3  D4  | F5  .   Bb5 .   D6  .
    C3  G3  E4  | E6  .   .   D6  C6  .
    Bb2 F3  D4  | Bb5 -   -   .   .   .
    Bb2 F3  C4  | .   .   .   .   .   .
    """,
    echo=0.25,
)

# F Lydian: a theremin drifts among echoing blips.
_SPACE = Piece(
    60,
    (
        Part(theremin, 0.25, 1.1),
        Part(strings, 0.1, 8.8, "01 . . . . . . ."),
        Part(blip, 0.2, 1.2, "1 2 3 . 2 . 3 .", octave=1),
    ),
    """
    F2 C4 E4 A4 | A4 -  -  -  C5 -  E5 -
    F2 B3 D4 G4 | D5 -  -  -  B4 -  -  .
    F2 C4 E4 A4 | A4 -  C5 -  G5 -  -  -
    E2 B3 D4 G4 | E5 -  -  -  -  -  .  .
    D3 A3 C4 F4 | F5 -  -  -  A5 -  E5 -
    A2 C4 E4 B4 | E5 -  -  -  C5 -  -  .
    C3 G3 D4 E4 | G4 -  C5 -  E5 -  D5 -
    G2 B3 D4 A4 | B4 -  -  -  D5 -  B4 -
    F2 C4 E4 A4 | A4 -  -  -  -  .  .  .
    """,
    echo=0.4,
)

PIECES = {
    Music.MEADOW: _MEADOW,
    Music.SEASIDE: _SEASIDE,
    Music.CANYON: _CANYON,
    Music.JUNGLE: _JUNGLE,
    Music.BALI: _BALI,
    Music.AURORA: _AURORA,
    Music.SPACE: _SPACE,
}
