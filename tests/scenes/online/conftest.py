from tests.server.network import net

__all__ = ["net"]
