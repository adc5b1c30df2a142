from tests.cli.rooms.network import net

__all__ = ["net"]
