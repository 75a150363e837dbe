"""Covers: words that share no letter."""
