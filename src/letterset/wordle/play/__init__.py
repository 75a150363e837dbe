"""A game to play: its answer, its keyboard and its share text."""
