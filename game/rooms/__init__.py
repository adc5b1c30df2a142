"""Rooms: the protocol, and what a room does with each action. See docs/rooms.md."""
