"""The arithmetic that a move asks of a child: sums, slips and skills."""
