"""Icons of Rummy 21."""

take = "take"
palm = "palm"
cross = "cross"
bars = "bars"
island = "island"
