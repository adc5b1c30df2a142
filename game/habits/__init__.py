"""What Level 6 knows about a player, as plain values. `ai.pushpop.profiler` learns them."""
