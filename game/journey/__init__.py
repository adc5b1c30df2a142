"""The journey: its worlds and stops, where a child starts, and what they play next."""
