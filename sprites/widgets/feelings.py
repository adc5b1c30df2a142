"""Icons of round faces that say how a game felt, for a child who can't read."""

yawning = "yawning"
smiling = "smiling"
straining = "straining"
