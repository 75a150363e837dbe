"""Checks results from first principles, with no code from any search."""
