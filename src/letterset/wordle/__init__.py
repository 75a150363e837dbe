"""Wordle: its rules, the game, help and rankings."""
