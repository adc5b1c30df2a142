"""A child’s skills and rewards."""
