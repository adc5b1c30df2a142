"""A lesson on the projector: the teacher’s rules, their code, the picker, and undo."""
