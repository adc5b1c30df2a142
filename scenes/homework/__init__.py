"""A child's homework: its games and chests, and the receipt for it."""
