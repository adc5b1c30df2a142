"""The hangar: where coins are spent, things are tried on, and the badges are kept."""
