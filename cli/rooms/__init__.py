"""The room server. See docs/rooms.md."""
