"""The best openers of a list, proved."""
