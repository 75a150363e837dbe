"""Decks: Spot-It with words, where any two cards share exactly one letter."""
