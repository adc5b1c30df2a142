"""What the Race and Star Hunt share before a game: choosing a rival, and the rules in pictures."""
