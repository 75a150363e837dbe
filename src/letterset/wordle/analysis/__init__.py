"""Rankings, letter weights, reviews and their charts."""
