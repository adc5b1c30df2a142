"""The coach: hints, a look back at a game, and the habits that Level 6 has learnt."""
